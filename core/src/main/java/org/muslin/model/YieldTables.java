package org.muslin.model;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Tables;
import org.muslin.material.Material;
import org.muslin.material.Solid;

/** The constants of the triangles that can yield. */
public final class YieldTables {
    /** Half of Gauss's eight-point rule. With fewer layers the moment soon after first yield is several percent off. */
    private static final double[] POINTS = {
        0.1834346424956498, 0.525532409916329, 0.7966664774136267, 0.9602898564975363
    };

    private static final double[] WEIGHTS = {
        0.362683783378362, 0.3137066458778873, 0.2223810344533745, 0.1012285362903763
    };

    private static final int LAYERS = 2 * POINTS.length;

    private YieldTables() {}

    /** The material, if it can yield. */
    public static Optional<Solid> yielding(Material material) {
        return material instanceof Solid solid && solid.yieldStress().isPresent()
                ? Optional.of(solid)
                : Optional.empty();
    }

    private static Optional<Solid> yielding(Model model, int triangle) {
        return yielding(model.material(model.vertex(triangle, 0)));
    }

    /** Each triangle's modes and yield law. */
    public static Tables laws(Model model) {
        Tables tables = new Tables().size(Domain.TRIANGLE, model.triangleCount());
        tables.column(Column.YIELD_LAW);
        for (int t = 0; t < model.triangleCount(); t++) {
            Optional<Solid> solid = yielding(model, t);
            if (solid.isPresent()) {
                setLaw(tables, t, solid.get(), new RestTriangle(model, t));
            } else {
                setModes(tables, t, new Matrix3d(), new Matrix3d());
            }
        }
        return tables;
    }

    private static void setLaw(Tables tables, int triangle, Solid solid, RestTriangle rest) {
        double roundness = (1 + solid.poisson()) / (3 * (1 - solid.poisson()));
        double modulus = 3 * solid.young() / (2 * (1 + solid.poisson()));
        double scale = Math.sqrt(modulus * solid.thickness() * rest.area());
        double area = Math.sqrt(roundness);
        double shear = 1 / Math.sqrt(3);
        Matrix3d modes = new Matrix3d(area, shear, 0, area, -shear, 0, 0, 0, shear).scale(scale);
        setModes(
                tables,
                triangle,
                modes.mul(rest.strain(), new Matrix3d()),
                modes.mul(rest.curvature(), new Matrix3d()).scale(solid.thickness() / Math.sqrt(12)));
        tables.set(Column.YIELD_LAW, triangle, 0, scale * solid.yieldStress().orElseThrow() / modulus);
        tables.set(Column.YIELD_LAW, triangle, 1, roundness);
        tables.set(Column.YIELD_LAW, triangle, 2, solid.hardening() / modulus);
        tables.set(Column.YIELD_LAW, triangle, 3, scale);
    }

    private static void setModes(Tables tables, int triangle, Matrix3d stretching, Matrix3d bending) {
        for (int m = 0; m < 3; m++) {
            tables.set(Column.YIELD_MODES, triangle, 3 * m, stretching.getRow(m, new Vector3d()));
            tables.set(Column.YIELD_MODES, triangle, 9 + 3 * m, bending.getRow(m, new Vector3d()));
        }
    }

    /** Lays out the layers, with no plastic strain. Returns each triangle's rows, from its back to its front. */
    public static int[][] layers(Model model, Tables tables) {
        int[] yielding = IntStream.range(0, model.triangleCount())
                .filter(t -> yielding(model, t).isPresent())
                .toArray();
        int[] owners = new int[LAYERS * yielding.length];
        Arrays.setAll(owners, i -> yielding[i / LAYERS]);
        int[] rows = Entries.of(tables, Domain.LAYER, model.triangleCount(), owners);
        for (int i = 0; i < rows.length; i++) {
            double fromMiddle = i % LAYERS - (LAYERS - 1) / 2.0;
            int point = (int) Math.abs(fromMiddle);
            tables.set(Column.LAYER_DEPTH, rows[i], 0, Math.copySign(Math.sqrt(3) * POINTS[point], fromMiddle));
            tables.set(Column.LAYER_DEPTH, rows[i], 1, WEIGHTS[point] / 2);
        }
        tables.column(Column.LAYER_FLOW);
        int[][] byTriangle = new int[model.triangleCount()][];
        Arrays.fill(byTriangle, IntStream.range(0, LAYERS).map(i -> -1).toArray());
        for (int i = 0; i < yielding.length; i++) {
            byTriangle[yielding[i]] = Arrays.copyOfRange(rows, LAYERS * i, LAYERS * (i + 1));
        }
        return byTriangle;
    }
}
