package org.muslin.step;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Tables;

/** One level of clusters in the V-cycle, and through it all the coarser ones. */
final class Level {
    private final Memory scope;
    private final Pass joints;
    private final Pass ground;
    private final Pass restrict;
    private final @Nullable Coarser coarser;

    private record Coarser(Level level, Pass aim, Pass defect, Pass prolong, Pass smooth) {}

    /** {@code child} is the scope of the level below, if that is one of clusters. */
    Level(Memory memory, List<Tables> levels, @Nullable Memory child) {
        scope = memory.scope().load(levels.get(0));
        scope.alias(Column.NEIGHBOUR_STIFFNESS, scope.column(Column.JOINT_STIFFNESS));
        scope.alias(Column.NEIGHBOUR_ARM, scope.column(Column.JOINT_ARM));
        if (child != null) {
            scope.alias(Column.CHILD_GROUND, child.column(Column.CLUSTER_GROUND));
            scope.alias(Column.CHILD_DEFECT, child.column(Column.CLUSTER_DEFECT));
        }
        joints = scope.pass(Kernel.JOINTS);
        ground = scope.pass(child == null ? Kernel.GROUND_VERTICES : Kernel.GROUND_CLUSTERS);
        restrict = scope.pass(child == null ? Kernel.RESTRICT_VERTICES : Kernel.RESTRICT_CLUSTERS);
        if (levels.size() == 1) {
            coarser = null;
            return;
        }
        Level next = new Level(memory, levels.subList(1, levels.size()), scope);
        Memory following = next.followedFrom(scope);
        coarser = new Coarser(
                next,
                scope.pass(Kernel.AIM_CLUSTERS),
                scope.pass(Kernel.DEFECT_CLUSTERS),
                following.pass(Kernel.PROLONG_CLUSTERS),
                scope.pass(Kernel.SMOOTH_CLUSTERS));
    }

    private Memory followedFrom(Memory below) {
        return below.scope().alias(Column.PARENT_MOTION, scope.column(Column.CLUSTER_MOTION));
    }

    /** A kernel by which the vertices or edges follow this level. */
    Pass finePass(Kernel kernel) {
        return followedFrom(scope).pass(kernel);
    }

    /** Builds the levels' stiffnesses from the linearisation. */
    void assemble() {
        joints.run();
        ground.run();
        if (coarser == null) return;
        coarser.aim.run();
        coarser.level.assemble();
    }

    /** Answers the defect of the level below. The top level has no joints, so its smoother solves it exactly. */
    void cycle() {
        restrict.run();
        if (coarser == null) return;
        coarser.defect.run();
        coarser.level.cycle();
        coarser.prolong.run();
        coarser.defect.run();
        coarser.smooth.run();
    }
}
