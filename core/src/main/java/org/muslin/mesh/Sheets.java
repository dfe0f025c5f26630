package org.muslin.mesh;

import java.util.Optional;
import java.util.stream.IntStream;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/** Flat sheets, centred in the xy-plane, facing +z, with UVs from 0 to 1. */
final class Sheets {
    private Sheets() {}

    static Mesh grid(double width, double depth, double cell) {
        Require.positive("size", Math.min(width, depth));
        double columns = cells(width, cell) + 1;
        double rows = cells(depth, cell) + 1;
        Capacity.require(columns * rows);
        return grid(width, depth, (int) columns, (int) rows);
    }

    static Mesh grid(double width, double depth, int columns, int rows) {
        Require.positive("size", Math.min(width, depth));
        if (columns < 2 || rows < 2) {
            throw new InputException("a grid needs at least 2 vertices each way, not " + columns + " x " + rows + ".");
        }
        Capacity.require((double) columns * rows);
        double[] positions = new double[3 * columns * rows];
        IntStream.Builder triangles = IntStream.builder();
        for (int row = 0, v = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++, v++) {
                // In this form the sheet is symmetric to the last bit.
                positions[3 * v] = width * ((column - (columns - 1) / 2.0) / (columns - 1));
                positions[3 * v + 1] = depth * ((row - (rows - 1) / 2.0) / (rows - 1));
                if (column + 1 < columns && row + 1 < rows) {
                    triangles.add(v).add(v + 1).add(v + columns + 1);
                    triangles.add(v).add(v + columns + 1).add(v + columns);
                }
            }
        }
        return sheet(positions, triangles, width, depth);
    }

    /** A hexagonal lattice with its rings made round: ring k has 6k vertices, and no angle is under 40 degrees. */
    static Mesh disc(double radius, double cell) {
        Require.positive("radius", radius);
        double wanted = cells(radius, cell);
        Capacity.require(1 + 3 * wanted * (wanted + 1));
        int rings = (int) wanted;
        double[] positions = new double[3 * onRing(rings + 1, 0)];
        IntStream.Builder triangles = IntStream.builder();
        for (int ring = 1; ring <= rings; ring++) {
            for (int i = 0; i < 6 * ring; i++) {
                int v = onRing(ring, i);
                double angle = Math.PI * i / (3 * ring);
                positions[3 * v] = radius * ring / rings * StrictMath.cos(angle);
                positions[3 * v + 1] = radius * ring / rings * StrictMath.sin(angle);
                int inner = i - i / ring;
                triangles.add(v).add(onRing(ring, i + 1)).add(onRing(ring - 1, inner));
                if (i % ring != 0) {
                    triangles.add(v).add(onRing(ring - 1, inner)).add(onRing(ring - 1, inner - 1));
                }
            }
        }
        return sheet(positions, triangles, 2 * radius, 2 * radius);
    }

    private static int onRing(int ring, int i) {
        return ring == 0 ? 0 : 1 + 3 * ring * (ring - 1) + i % (6 * ring);
    }

    private static double cells(double length, double cell) {
        Require.positive("cell", cell);
        double cells = Math.floor(length / cell + 0.5);
        if (cells < 1) {
            throw new InputException("a cell of " + Words.length(cell) + " doesn't fit into " + Words.length(length)
                    + ". Both are in metres.");
        }
        return cells;
    }

    private static Mesh sheet(double[] positions, IntStream.Builder triangles, double width, double depth) {
        double[] uvs = new double[positions.length / 3 * 2];
        for (int v = 0; v < uvs.length / 2; v++) {
            uvs[2 * v] = 0.5 + positions[3 * v] / width;
            uvs[2 * v + 1] = 0.5 + positions[3 * v + 1] / depth;
        }
        return Mesh.of(positions, Faces.ofTriangles(triangles.build().toArray(), uvs), Optional.empty())
                .flawless();
    }
}
