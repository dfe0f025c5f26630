package org.muslin.validation;

import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Selection;

/** A four-sided patch of so many cells each way, with its vertices numbered as a grid's. */
record Lattice(Pattern pattern, int along, int across) {
    /** In cells, each way. Under a half, so that no cell folds over. */
    private static final double JITTER = 0.35;

    private static final long SEED = 2004;

    enum Pattern {
        /** A grid with every diagonal the same way. */
        REGULAR,
        /** A Delaunay mesh of jittered points. Those of a border move only along it, and the corners stay. */
        IRREGULAR;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Centred in the xy-plane. */
    Mesh rectangle(double length, double width) {
        return mapped(point -> point.mul(length, width, 0));
    }

    /** In the xy-plane and slit along +x. The lips are the first and last columns, and the first row is outermost. */
    Mesh slitAnnulus(double inner, double outer) {
        return mapped(point -> {
            double radius = outer - (point.y + 0.5) * (outer - inner);
            double angle = 2 * Math.PI * (point.x + 0.5);
            return new Vector3d(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), 0);
        });
    }

    int vertex(int column, int row) {
        return row * (along + 1) + column;
    }

    Selection column(int column) {
        return Selection.vertices(
                IntStream.rangeClosed(0, across).map(row -> vertex(column, row)).toArray());
    }

    Selection row(int row) {
        return Selection.vertices(IntStream.rangeClosed(0, along)
                .map(column -> vertex(column, row))
                .toArray());
    }

    /** The map takes the centred unit square into the xy-plane, and keeps its orientation. */
    private Mesh mapped(UnaryOperator<Vector3d> map) {
        Mesh grid = Mesh.grid(1, 1, along + 1, across + 1);
        double[] xyz = grid.positions();
        Random random = new Random(SEED);
        for (int row = 0; row <= across; row++) {
            for (int column = 0; column <= along; column++) {
                Vector3d point = Geometry.point(xyz, vertex(column, row))
                        .add(jitter(column, along, random), jitter(row, across, random), 0);
                Geometry.put(xyz, vertex(column, row), map.apply(point));
            }
        }
        return Mesh.of(xyz, pattern == Pattern.REGULAR ? grid.triangles() : Delaunay.flip(xyz, grid.triangles()));
    }

    private double jitter(int index, int cells, Random random) {
        boolean stays = pattern == Pattern.REGULAR || index == 0 || index == cells;
        return stays ? 0 : JITTER * (2 * random.nextDouble() - 1) / cells;
    }
}
