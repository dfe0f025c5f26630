package org.muslin.benchmarks;

import com.jme3.bullet.PhysicsSoftSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.objects.PhysicsSoftBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.stream.IntStream;
import jme3utilities.lbj.IndexBuffer;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** Bullet's soft body, through Libbulletjme, on a pinned cloth without contact. It uses one thread. */
final class Bullet {
    /** From a coarse search on the swing. */
    private static final int SUBSTEPS = 32;

    private static final int ITERATIONS = 4;

    private Bullet() {}

    static Timing run(Trial trial) throws IOException {
        loadBinary();
        Scene scene = trial.load();
        Cloth cloth = scene.cloths().get(0);
        PhysicsSoftSpace space = new PhysicsSoftSpace(PhysicsSpace.BroadphaseType.DBVT);
        space.setGravity(new Vector3f(
                (float) scene.gravity().x(), (float) scene.gravity().y(), (float)
                        scene.gravity().z()));
        double[] xyz = cloth.startPositions();
        FloatBuffer nodes = BufferUtils.createFloatBuffer(xyz.length);
        for (int i = 0; i < xyz.length; i++) nodes.put(i, (float) xyz[i]);
        int[] links = Arrays.stream(Judge.edges(cloth.mesh().triangles()))
                .boxed()
                .flatMapToInt(edge -> IntStream.of((int) (edge >> Integer.SIZE), edge.intValue()))
                .toArray();
        PhysicsSoftBody body = new PhysicsSoftBody();
        body.appendNodes(nodes);
        body.appendLinks(IndexBuffer.wrapIndexBuffer(BufferUtils.createIntBuffer(links)));
        body.setMass((float)
                (Geometry.area(xyz, cloth.mesh().triangles()) * cloth.material().arealDensity()));
        for (int vertex : Blender.pinned(cloth)) body.setNodeMass(vertex, 0);
        body.getSoftConfig().setPositionIterations(ITERATIONS);
        space.addCollisionObject(body);

        Judge judge = new Judge(cloth);
        int frames = trial.frames(scene);
        double millis = 0;
        for (int frame = 1; frame <= frames; frame++) {
            long start = System.nanoTime();
            for (int i = 0; i < SUBSTEPS; i++) space.update((float) (1 / scene.frameRate() / SUBSTEPS), 0);
            millis += Timing.millisSince(start);
            Arrays.setAll(xyz, body.copyLocations(nodes)::get);
            judge.see(frame, xyz);
        }
        return new Timing(
                "Bullet is Libbulletjme " + NativeLibrary.versionNumber(), millis / frames, judge.verdict(), 0);
    }

    private static void loadBinary() throws IOException {
        String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86-64";
        try (InputStream in = Bullet.class.getResourceAsStream("/native/linux/" + processor + "/libbulletjme.so")) {
            if (in == null || !System.getProperty("os.name").equals("Linux")) {
                throw new IOException("only its Linux binaries come with the benchmarks");
            }
            Path library = Files.createTempFile("bulletjme", ".so");
            Files.copy(in, library, StandardCopyOption.REPLACE_EXISTING);
            System.load(library.toString());
            Files.delete(library);
        }
    }
}
