package org.muslin.step;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Setting;
import org.muslin.backend.Tables;
import org.muslin.backend.Total;
import org.muslin.model.MeshOrder;
import org.muslin.model.Model;
import org.muslin.model.YieldTables;

/**
 * Newton's method on sheets that yield. Until one first does, it only watches their stress, and the layers don't exist.
 * A scene with no yield stress runs nothing here.
 */
final class Plasticity {
    /** The share of the elastic stiffness that the tangent keeps, since a hinge that flows has none. */
    private static final double LEAST_TANGENT = 0.01;
    /** After this many corrections that share doubles with each. At one, they converge whatever unloads. */
    private static final int BOLD_CORRECTIONS = 4;

    private final Model model;
    private final Memory memory;
    private final Dials dials;
    /** The elastic constants. Corners have a copy unless the mesh is very large. */
    private final List<Column> overwritten;

    private final Pass[] watching;
    private @Nullable Layers layers;
    private int corrections;

    /** The stages that need the layers, and the elastic constants that they overwrite. */
    private final class Layers {
        final Tables tables = new Tables();
        final int[][] rows = YieldTables.layers(model, tables);
        final List<float[]> elastic = overwritten.stream()
                .map(column -> memory.read(column, new float[0]))
                .toList();
        final Pass pose = memory.load(tables).pass(Kernel.POSE_YIELD);
        final Pass strain = memory.pass(Kernel.STRAIN_LAYERS);
        final Pass flow = memory.pass(Kernel.YIELD_LAYERS);
        final Pass energy = memory.sum(Column.YIELD_ENERGY, Total.ELASTIC);
        final Pass[] standIns = overwritten.stream()
                .map(column -> memory.pass(column == Column.REST ? Kernel.STAND_IN_TRIANGLES : Kernel.STAND_IN_CORNERS))
                .toArray(Pass[]::new);
        final Pass commit = memory.pass(Kernel.COMMIT_YIELD);

        void respond() {
            strain.run();
            flow.run();
        }

        void standIn() {
            for (Pass pass : standIns) pass.run();
        }
    }

    Plasticity(Model model, Memory memory, Dials dials, boolean lean) {
        overwritten = lean ? List.of(Column.REST) : List.of(Column.REST, Column.CORNER_REST);
        this.model = model;
        this.memory = memory;
        this.dials = dials;
        boolean any = model.scene().cloths().stream()
                .anyMatch(cloth -> YieldTables.yielding(cloth.material()).isPresent());
        if (any) memory.load(YieldTables.laws(model));
        watching = any
                ? new Pass[] {memory.pass(Kernel.WATCH_YIELD), memory.sum(Column.YIELD_MISFIT, Total.UNYIELDED)}
                : new Pass[0];
    }

    /** Whether anything may have yielded. */
    boolean awake() {
        return layers != null;
    }

    void reset() {
        if (layers == null) return;
        for (int i = 0; i < overwritten.size(); i++) {
            memory.column(overwritten.get(i)).write(layers.elastic.get(i), layers.elastic.get(i).length);
        }
        layers = null;
    }

    /** Call once the triangles are posed. */
    void pose() {
        corrections = 0;
        if (layers == null) return;
        dials.set(Setting.LEAST_TANGENT, LEAST_TANGENT).send();
        layers.pose.run();
        layers.respond();
        layers.standIn();
    }

    /** Makes the elements match the layers as they were last measured. */
    void linearise() {
        corrections++;
        if (layers == null) return;
        layers.standIn();
        setTangent();
    }

    private void setTangent() {
        double least = Math.scalb(LEAST_TANGENT, Math.max(0, corrections - BOLD_CORRECTIONS));
        dials.set(Setting.LEAST_TANGENT, Math.min(1, least));
    }

    /** Call once the triangles have reported their strain, which this corrects. */
    void measure() {
        if (watching.length == 0) return;
        if (layers == null) {
            watching[0].run();
        } else {
            layers.respond();
            layers.energy.run();
        }
        watching[1].run();
    }

    /** Acts on the fetched measurement. */
    void notice() {
        if (layers != null || watching.length == 0 || !(dials.get(Total.UNYIELDED) > 0)) return;
        layers = new Layers();
        layers.pose.run();
        setTangent();
        dials.send();
        measure();
        dials.fetch();
    }

    void commit() {
        if (layers != null) layers.commit.run();
    }

    void keep(Archive state) {
        if (!state.flag("yielded", awake()) || watching.length == 0) return;
        if (layers == null) layers = new Layers();
        int[][] rows = layers.rows;
        MeshOrder[] orders = MeshOrder.of(model);
        for (int c = 0; c < orders.length; c++) {
            int[] ofCloth = Arrays.stream(orders[c].triangles)
                    .flatMap(t -> IntStream.range(0, rows[0].length).map(i -> t < 0 ? -1 : rows[t][i]))
                    .toArray();
            state.in("cloth")
                    .in(model.scene().cloths().get(c).name())
                    .rows("plastic_strain", memory, Column.LAYER_FLOW, ofCloth);
        }
        state.triangles("plastic_stretch", memory, Column.PLASTIC_SET);
    }
}
