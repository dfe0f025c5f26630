package org.muslin.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.backend.Tiles;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Topology;
import org.muslin.model.Edges;
import org.muslin.model.Model;
import org.muslin.scene.Cloth;
import org.muslin.scene.Load;
import org.muslin.scene.Scene;
import org.muslin.scene.Stitch;

/** Tells the device the force and the pressure on each loaded vertex, and which are weightless while they are sewn. */
final class Loads {
    /** A load, its vertices' rows, and the share of a force that each takes. */
    private record Spread(Load load, List<Share> shares) {}

    private record Share(int row, double share) {}

    /** A volume under this share of the area to the power 1.5 is rounding, and has no inside to go by. */
    private static final double FLAT = 1e-9;

    /** In s: a step that ends this long after a key is past it. */
    private static final double AFTER = 1e-6;

    private final Memory memory;
    private final List<Spread> spreads = new ArrayList<>();
    private final Tables applied = new Tables();
    /** The time at which the seams are closed, and the rows that have no weight until then. */
    private final double sewn;

    private final int[] weightless;
    private final double lastRamp;
    private double placed = -1;

    Loads(Model model, Memory memory) {
        this.memory = memory;
        Tables links = new Tables().size(Domain.VERTEX, model.vertexCount());
        int[] rowOf = links.link(Link.VERTEX_LOADED);
        int rows = 1; // row 0 stays empty, for all other vertices
        for (int c = 0; c < model.scene().cloths().size(); c++) {
            int cloth = c;
            for (Load load : model.scene().cloths().get(c).loads()) {
                int[] vertices = Arrays.stream(model.scene().cloths().get(c).select(load.selection()))
                        .map(v -> model.vertexOf(cloth, v))
                        .filter(v -> v >= 0)
                        .toArray();
                double[] weights = weights(model, vertices);
                double total = Arrays.stream(weights).sum();
                List<Share> shares = new ArrayList<>();
                for (int v : vertices) {
                    if (rowOf[v] == 0) rowOf[v] = rows++;
                    shares.add(new Share(rowOf[v], weights[v] / total));
                }
                boolean flipped = load instanceof Load.Pressure
                        && insideOut(model.scene().cloths().get(c));
                spreads.add(new Spread(flipped ? load.times(-1) : load, shares));
            }
        }
        List<Stitch> stitches = Stitch.of(model.scene());
        sewn = stitches.isEmpty() ? 0 : model.scene().sewing().time();
        BitSet floating = floating(model.scene(), stitches);
        weightless = IntStream.range(0, model.vertexCount())
                .filter(v -> floating.get(model.clothOf(v)))
                .toArray();
        for (int i = 0; i < weightless.length; i++) {
            if (rowOf[weightless[i]] == 0) rowOf[weightless[i]] = rows++;
            weightless[i] = rowOf[weightless[i]];
        }
        memory.load(links);
        applied.size(Domain.LOADED, rows);
        lastRamp = keyTimes().max().orElse(0) + AFTER;
        place(0);
    }

    /** The cloths with an open seam. */
    private static BitSet floating(Scene scene, List<Stitch> stitches) {
        BitSet cloths = new BitSet();
        for (Stitch stitch : stitches) {
            if (!stitch.open() || !scene.sewing().weightless()) continue;
            cloths.set(stitch.fromCloth());
            cloths.set(stitch.toCloth());
        }
        return cloths;
    }

    /** Whether the cloth is closed and its normals point inward. Pressure fills it all the same. */
    private static boolean insideOut(Cloth cloth) {
        int[] triangles = cloth.mesh().triangles();
        if (!Topology.closed(triangles)) return false;
        double[] xyz = cloth.startPositions();
        double volume = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d arm = Geometry.point(xyz, triangles[3 * t]).sub(Geometry.point(xyz, 0));
            volume += Geometry.areaNormal(xyz, triangles, t).dot(arm);
        }
        return volume < -FLAT * Math.pow(Geometry.area(xyz, triangles), 1.5);
    }

    /** A force is spread evenly over the area that its vertices cover, else along their line, else among them. */
    private static double[] weights(Model model, int[] vertices) {
        double[] even = new double[model.vertexCount()];
        for (int v : vertices) even[v] = 1;
        double[] byArea = new double[even.length];
        for (int t = 0; t < model.triangleCount(); t++) {
            if (even[model.vertex(t, 0)] * even[model.vertex(t, 1)] * even[model.vertex(t, 2)] == 0) continue;
            double area = model.side(t, 0).cross(model.side(t, 1)).length();
            for (int k = 0; k < 3; k++) byArea[model.vertex(t, k)] += area;
        }
        double[] byLength = new double[even.length];
        Edges edges = model.edges();
        for (int e = 0; e < edges.count(); e++) {
            if (even[edges.from(e)] * even[edges.to(e)] == 0) continue;
            double length = model.position(edges.from(e)).distance(model.position(edges.to(e)));
            byLength[edges.from(e)] += length;
            byLength[edges.to(e)] += length;
        }
        if (Arrays.stream(vertices).allMatch(v -> byArea[v] > 0)) return byArea;
        return Arrays.stream(vertices).allMatch(v -> byLength[v] > 0) ? byLength : even;
    }

    /** Whether anything works on the cloth in the step that was last placed. */
    boolean any() {
        return !spreads.isEmpty() || sewing();
    }

    private boolean sewing() {
        return sewn > 0 && placed < sewn + AFTER;
    }

    DoubleStream keyTimes() {
        return DoubleStream.concat(
                spreads.stream().mapToDouble(spread -> spread.load.ramp()),
                DoubleStream.of(sewn).filter(t -> t > 0));
    }

    void place(double time) {
        if (Math.min(time, lastRamp) == placed) return;
        placed = Math.min(time, lastRamp);
        Arrays.fill(applied.column(Column.APPLIED), 0);
        for (int i = 0; i < spreads.size(); i++) {
            Load load = spreads.get(i).load;
            double reached = placed >= load.ramp() ? 1 : placed / load.ramp();
            List<Share> shares = spreads.get(i).shares;
            for (int j = 0; j < shares.size(); j++) {
                Share share = shares.get(j);
                if (load instanceof Load.Pressure pressure) add(share.row, 3, reached * pressure.pressure());
                for (int axis = 0; axis < 3 && load instanceof Load.Force force; axis++) {
                    add(share.row, axis, reached * share.share * force.force().get(axis));
                }
            }
        }
        for (int i = 0; i < weightless.length && sewing(); i++) add(weightless[i], 4, 1);
        memory.load(applied);
    }

    private void add(int row, int number, double value) {
        applied.column(Column.APPLIED)[Tiles.index(Column.APPLIED, row, number)] += (float) value;
    }
}
