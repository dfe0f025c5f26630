package org.muslin.validation;

import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Shape;

/** The meshes of random scenes. */
final class RandomMeshes {
    private RandomMeshes() {}

    /** A square of uneven triangles, with a few slivers and a few that are wound the other way. */
    static Mesh irregular(Random random, double width, int cells) {
        Mesh grid = Mesh.grid(width, width, cells + 1, cells + 1);
        double[] xyz = grid.positions();
        double cell = width / cells;
        for (int i = 0; i < xyz.length; i++) {
            if (i % 3 < 2 && Math.abs(xyz[i]) < (width - cell) / 2) xyz[i] += cell * random.nextDouble(-0.24, 0.24);
        }
        int[] triangles = Delaunay.flip(xyz, grid.triangles());
        for (int t = 0; t < triangles.length; t += 3) {
            if (random.nextInt(20) > 0) continue;
            int second = triangles[t + 1];
            triangles[t + 1] = triangles[t + 2];
            triangles[t + 2] = second;
        }
        int middle = (cells / 2) * (cells + 2);
        Vector3d nearlyOnItsNeighbour = Geometry.point(xyz, middle + 1)
                .lerp(Geometry.point(xyz, middle), Math.pow(10, random.nextDouble(-6, -1)));
        if (cells > 3 && keepsItsSide(xyz, triangles, middle, nearlyOnItsNeighbour))
            Geometry.put(xyz, middle, nearlyOnItsNeighbour);
        return Mesh.of(xyz, triangles);
    }

    private static boolean keepsItsSide(double[] xyz, int[] triangles, int vertex, Vector3d place) {
        double[] moved = xyz.clone();
        Geometry.put(moved, vertex, place);
        return IntStream.range(0, triangles.length / 3)
                .allMatch(
                        t -> Geometry.areaNormal(xyz, triangles, t).dot(Geometry.areaNormal(moved, triangles, t)) > 0);
    }

    /** Open at both ends, along x. */
    static Mesh tube(double length, double radius, int cells) {
        int around = cells + 3;
        Mesh grid = Mesh.grid(length, 1, cells + 1, around + 1);
        double[] xyz = new double[3 * (cells + 1) * around];
        double[] flat = grid.positions();
        for (int v = 0; v < xyz.length / 3; v++) {
            double angle = 2 * Math.PI * flat[3 * v + 1];
            Geometry.put(xyz, v, new Vector3d(flat[3 * v], radius * Math.sin(angle), radius * Math.cos(angle)));
        }
        return Mesh.of(
                xyz,
                IntStream.of(grid.triangles()).map(v -> v % (xyz.length / 3)).toArray());
    }

    /** Closed and lumpy, within a radius. */
    static Mesh rock(Random random, double radius) {
        Mesh ball = (random.nextBoolean() ? new Shape.Sphere(1) : new Shape.Box(new Vector3d(1.15)))
                .mesh()
                .weld();
        double[] xyz = ball.positions();
        Vector3d waves = new Vector3d(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6));
        for (int v = 0; v < ball.vertexCount(); v++) {
            Vector3d point = Geometry.point(xyz, v);
            Geometry.put(xyz, v, point.mul(radius * (0.8 + 0.2 * Math.sin(point.dot(waves)))));
        }
        return Mesh.of(xyz, ball.triangles());
    }
}
