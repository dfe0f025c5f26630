package org.muslin.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.muslin.check.Crossing;
import org.muslin.check.Crossings;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.scene.Shape;

/** Blender's cloth modifier on one cloth with fixed pins and fixed bodies. */
final class Blender {
    /** In Blender's own units, from a coarse search on the swing. */
    static final Stiffness SWING = new Stiffness(0.004, 0.004);
    /** For cotton, and not tuned. */
    static final Stiffness CONTACT = new Stiffness(0.006, 0.001);
    /** In m: a plane's stand-in. */
    private static final double FLOOR = 20;

    record Stiffness(double stretch, double shear) {}

    private Blender() {}

    static Timing run(Options options, Trial trial, Stiffness stiffness) throws IOException {
        Scene scene = trial.load();
        Cloth cloth = scene.cloths().get(0);
        if (scene.cloths().size() > 1 || scene.bodies().stream().anyMatch(Body::moves)) {
            throw new IOException("the comparison takes one cloth, and only fixed bodies");
        }
        Path folder = Files.createDirectories(options.out.resolve("blender")).toAbsolutePath();
        Path script = folder.resolve("cloth.py");
        try (InputStream in = Objects.requireNonNull(Blender.class.getResourceAsStream("cloth.py"))) {
            Files.copy(in, script, StandardCopyOption.REPLACE_EXISTING);
        }
        int frames = trial.frames(scene);
        ObjectMapper json = new ObjectMapper();
        json.writeValue(folder.resolve("scene.json").toFile(), describe(scene, frames, stiffness));
        ProcessBuilder blender = new ProcessBuilder(
                options.blender,
                "-b",
                "--factory-startup",
                "-t",
                "" + options.threads,
                "--python-exit-code",
                "1",
                "-P",
                script.toString());
        Fork.output(blender.directory(folder.toFile()));

        Judge judge = new Judge(cloth);
        double[] xyz = new double[3 * cloth.mesh().vertexCount()];
        try (InputStream in = Files.newInputStream(folder.resolve("frames.bin"))) {
            for (int frame = 1; frame <= frames; frame++) {
                FloatBuffer floats = ByteBuffer.wrap(in.readNBytes(Float.BYTES * xyz.length))
                        .order(ByteOrder.nativeOrder())
                        .asFloatBuffer();
                Arrays.setAll(xyz, floats::get);
                judge.see(frame, xyz);
            }
        }
        int crossed = new Crossings(scene)
                .at(name -> name.equals(cloth.name()) ? xyz : scene.body(name).vertices(0)).stream()
                        .mapToInt(Crossing::pairs)
                        .sum();
        JsonNode result = json.readTree(folder.resolve("result.json").toFile());
        return new Timing(
                "Blender is version " + result.get("version").asText(),
                1000 * result.get("seconds").asDouble() / frames,
                judge.verdict(),
                crossed);
    }

    private static Map<String, Object> describe(Scene scene, int frames, Stiffness stiffness) {
        Cloth cloth = scene.cloths().get(0);
        double[] xyz = cloth.startPositions();
        int[] triangles = cloth.mesh().triangles();
        return Map.of(
                "cloth", mesh(xyz, triangles),
                "mass", Geometry.area(xyz, triangles) * cloth.material().arealDensity(),
                "pins", pinned(cloth),
                "selfContact", cloth.selfContact(),
                "bodies", scene.bodies().stream().map(Blender::mesh).toList(),
                "gravity",
                        List.of(
                                scene.gravity().x(),
                                scene.gravity().y(),
                                scene.gravity().z()),
                "frames", frames,
                "frameRate", scene.frameRate(),
                "stretch", stiffness.stretch,
                "shear", stiffness.shear);
    }

    static int[] pinned(Cloth cloth) {
        return cloth.pins().stream()
                .flatMapToInt(pin -> Arrays.stream(cloth.select(pin.selection())))
                .toArray();
    }

    private static Map<String, Object> mesh(Body body) {
        double[] xyz = body.vertices(0);
        if (body.shape() instanceof Shape.Plane) {
            for (int v = 0; v < xyz.length / 3; v++) {
                Geometry.put(xyz, v, Geometry.point(xyz, v).lerp(body.position(), 1 - FLOOR));
            }
        }
        return mesh(xyz, body.shape().mesh().triangles());
    }

    private static Map<String, Object> mesh(double[] xyz, int[] triangles) {
        return Map.of("xyz", xyz, "triangles", triangles);
    }
}
