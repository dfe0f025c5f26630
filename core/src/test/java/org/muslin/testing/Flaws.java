package org.muslin.testing;

import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;

/** Gives a mesh the faults of real ones, without changing its surface or the numbers of its vertices. */
public final class Flaws {
    private Flaws() {}

    /** Needles, caps, repeated triangles and mixed winding. */
    public static Mesh of(Mesh clean, long seed) {
        Random random = new Random(seed);
        double[] xyz = clean.positions();
        int[] triangles = clean.triangles();
        DoubleStream.Builder added = DoubleStream.builder();
        IntStream.Builder corners = IntStream.builder();
        for (int t = 0, next = clean.vertexCount(); t < clean.triangleCount(); t++) {
            int turn = random.nextInt(3);
            int a = triangles[3 * t + turn];
            int b = triangles[3 * t + (turn + 1) % 3];
            int c = triangles[3 * t + (turn + 2) % 3];
            double hair = random.nextInt(4) == 0 ? 0 : Math.pow(10, random.nextDouble(-8, -2));
            int fault = random.nextInt(12);
            if (fault < 2) {
                double along = fault == 0 ? hair : random.nextDouble(0.2, 0.8);
                Vector3d point = Geometry.point(xyz, a)
                        .lerp(Geometry.point(xyz, b), along)
                        .lerp(Geometry.point(xyz, c), hair);
                added.add(point.x).add(point.y).add(point.z);
                int n = next++;
                IntStream.of(a, b, n, b, c, n, c, a, n).forEach(corners);
            } else {
                (fault == 2
                                ? IntStream.of(a, c, b)
                                : fault == 3 ? IntStream.of(a, b, c, c, b, a) : IntStream.of(a, b, c))
                        .forEach(corners);
            }
        }
        return Mesh.of(
                DoubleStream.concat(DoubleStream.of(xyz), added.build()).toArray(),
                corners.build().toArray());
    }
}
