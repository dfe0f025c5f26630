package org.muslin.formulas.stages;

import static org.muslin.formulas.stages.Sheet.*;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Column;
import org.muslin.formulas.algebra.Domain;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;
import org.muslin.formulas.physics.ShellElement;
import org.muslin.formulas.physics.Yield;

/**
 * Sheets that yield, in layers through their thickness. The solver only ever sees an elastic element: before each
 * correction a triangle's stiffness is replaced by the layers' tangent, and its rest shape is shifted to give their
 * force. Its stored strain is the elastic part, so damping resists only that and never the flow.
 */
final class Plasticity {
    private static final Domain LAYER = Domain.entries("layer");

    /** The modes of stretching and of bending, each as {@link Yield} has them. */
    private static final Column MODES = TRIANGLE.column("yieldModes", 18);
    /** The radius, which is zero for a triangle that never yields, the roundness, the hardening, and the scale. */
    private static final Column LAW = TRIANGLE.column("yieldLaw", 4);
    /** What a mode of bending adds to a layer's strain, and the layer's share of the thickness. */
    private static final Column DEPTH = LAYER.column("layerDepth", 2);

    /** State: the plastic strain in the modes, over the scale, and the equivalent plastic strain. */
    private static final Column FLOW = LAYER.column("layerFlow", 4);

    private static final Column NEXT_FLOW = LAYER.column("nextLayerFlow", 4);
    /** The sides' plastic stretches, and the largest equivalent plastic strain, for the host to read. */
    private static final Column SET = TRIANGLE.column("plasticSet", 4);

    /** The iterate's whole strain, in the modes. */
    private static final Column TOTAL = TRIANGLE.column("totalStrain", 6);
    /** Each side's stretch and bend shift as the step was posed. */
    private static final Column POSED = TRIANGLE.triple("posedSides", 2);
    /** For each side: its entries of the modes, of the bending stiffness's diagonal and opposite it, and its shifts. */
    private static final Column STAND_IN = TRIANGLE.triple("standIn", 7);
    /** The rows behind {@link Total#ELASTIC} and {@link Total#UNYIELDED}. */
    private static final Column ENERGY = TRIANGLE.column("yieldEnergy", 1);

    private static final Column MISFIT = TRIANGLE.column("yieldMisfit", 1);

    /** A map from the three sides to three modes. */
    private record Modes(List<Vec3> rows) {
        static Modes from(int first) {
            return new Modes(Vec3.list(3, m -> MODES.own().vec(first + 3 * m)));
        }

        Vec3 of(Vec3 sides) {
            return Vec3.of(Real.list(3, m -> rows.get(m).dot(sides)));
        }

        Vec3 sides(Vec3 modes) {
            List<Vec3> columns = Vec3.list(3, m -> rows.get((m + 1) % 3).cross(rows.get((m + 2) % 3)));
            return Vec3.blend(columns, modes.values())
                    .mul(Real.ONE.div(rows.get(0).dot(columns.get(0))));
        }

        /** The modes of an elastic element with this stiffness. */
        List<Vec3> under(Sym.Factors stiffness) {
            Sym lower = stiffness.packed();
            return Vec3.list(
                    3,
                    j -> Vec3.blend(rows, Real.list(3, i -> i < j ? Real.ZERO : i == j ? Real.ONE : lower.get(i, j)))
                            .mul(lower.get(j, j).sqrt().inverse()));
        }
    }

    /**
     * Stretching or bending: what the layers carry, and the elastic element that stands in for them.
     *
     * @param last the sides' elastic strain at the last step
     */
    private record Resultant(Modes modes, Vec3 force, Sym tangent, Vec3 last) {
        Sym.Factors stiffness() {
            Real floor = Setting.LEAST_TANGENT.real();
            return tangent.mul(Real.ONE.sub(floor)).add(Sym.identity(floor)).factor();
        }

        /** The force with damping's part, over its stiffening. */
        Vec3 damped() {
            return modes.of(last).fma(memory().neg(), force);
        }

        /** The strain at which the stand-in has that force. */
        Vec3 strain() {
            return modes.sides(stiffness().solve(damped()));
        }

        /** Twice the energy of the difference from the force that the sides feel now. */
        Real misfit(List<Real> felt) {
            return Vec3.of(Real.list(3, m -> modes.sides(unit(m)).dot(Vec3.of(felt))))
                    .sub(damped())
                    .square();
        }

        private static Vec3 unit(int axis) {
            return Vec3.of(Real.list(3, i -> i == axis ? Real.ONE : Real.ZERO));
        }
    }

    private static final Modes STRETCHING = Modes.from(0);
    private static final Modes BENDING = Modes.from(9);

    private Plasticity() {}

    static List<Kernel> kernels() {
        Kernel pose = new Kernel("PoseYield", TRIANGLE);
        for (int k = 0; k < 3; k++) pose.set(POSED.part(k), SIDES.part(k).range(3, 2));
        Vec3 set = STRETCHING.sides(LAYER.sum(NEXT_FLOW.vec().mul(DEPTH.get(1))).mul(scale()));
        Kernel commit = new Kernel("CommitYield", TRIANGLE)
                .set(FLOW, NEXT_FLOW.own())
                .set(SET, yields().select(set, Vec3.ZERO), () -> List.of(LAYER.largest(NEXT_FLOW.get(3))));
        return List.of(watch(), pose, strainLayers(), yieldLayers(), standInTriangles(), standInCorners(), commit);
    }

    private static Real.Condition yields() {
        return LAW.get(0).above(0);
    }

    private static Real scale() {
        return LAW.get(3);
    }

    private static Real memory() {
        return rest(REST.own()).memory(Setting.RATE.real());
    }

    private static Yield law(Vec3 trial, Real slipped) {
        return new Yield(trial, LAW.get(2).fma(slipped, LAW.get(0)), LAW.get(1), LAW.get(2));
    }

    /** Until something yields, only the two faces are looked at. */
    private static Kernel watch() {
        Vec3 stretch = STRETCHING.of(Integration.NEXT_STRAIN.vec());
        Vec3 bend = BENDING.of(Integration.NEXT_STRAIN.own().vec(3)).mul(Math.sqrt(3));
        Yield law = law(Vec3.ZERO, Real.ZERO);
        Real excess =
                law.size(stretch.add(bend)).max(law.size(stretch.sub(bend))).sub(LAW.get(0));
        return new Kernel("WatchYield", TRIANGLE)
                .set(MISFIT, yields().select(excess.positivePart().square(), Real.ZERO));
    }

    /** The stretches as the element would measure them without the stand-in's shift. */
    private static Vec3 stretch() {
        List<Real> shifted = triangle().stretches();
        return Vec3.of(Real.list(
                3,
                k -> shifted.get(k).add(POSED.part(k).get(0).sub(SIDES.part(k).get(3)))));
    }

    private static Vec3 bend() {
        List<Real> shifted = triangle().bends();
        return Vec3.of(Real.list(
                3,
                k -> shifted.get(k).add(SIDES.part(k).get(4).sub(POSED.part(k).get(1)))));
    }

    private static Kernel strainLayers() {
        Vec3 stretch = STRETCHING.of(Integration.STRAIN.vec().fma(memory(), stretch()));
        Vec3 bend = BENDING.of(Integration.STRAIN.own().vec(3).fma(memory(), bend()));
        return new Kernel("StrainLayers", TRIANGLE).set(TOTAL, stretch, bend);
    }

    private static Kernel yieldLayers() {
        ShellElement element = triangle();
        Real depth = DEPTH.get(0);
        Real share = DEPTH.get(1);
        Vec3 strain = TOTAL.own().vec(3).fma(depth, TOTAL.vec());
        Yield layer = law(FLOW.vec().fma(scale().neg(), strain), FLOW.get(3).mul(scale()));
        Vec3 stress = layer.stress();
        Resultant force = new Resultant(
                STRETCHING,
                LAYER.sum(stress.mul(share)),
                LAYER.sum(layer.tangent().mul(share)),
                Integration.STRAIN.vec());
        Resultant moment = new Resultant(
                BENDING,
                LAYER.sum(stress.mul(share.mul(depth))),
                LAYER.sum(layer.tangent().mul(share.mul(depth.square()))),
                Integration.STRAIN.own().vec(3));

        ShellElement.Rest rest = element.rest();
        List<Real> stored = Integration.NEXT_STRAIN.own().values();
        List<Real> elastic = Stream.of(force, moment)
                .flatMap(part -> part.modes.sides(part.force).values().stream())
                .toList();
        Real misfit = force.misfit(rest.membrane().tensions(element.stretches()))
                .add(moment.misfit(rest.bending().mul(element.bends())))
                .div(Real.ONE.sub(memory()));
        Real energy = LAYER.sum(stress.square().mul(share)).mul(0.5);
        Kernel kernel = new Kernel("YieldLayers", TRIANGLE)
                .set(
                        NEXT_FLOW,
                        layer.trial().sub(stress).fma(scale().inverse(), FLOW.vec()),
                        () -> List.of(layer.slip().fma(scale().inverse(), FLOW.get(3))))
                .set(Integration.NEXT_STRAIN.own(), yields().select(elastic, stored))
                .set(ENERGY, yields().select(energy, element.elasticEnergy(stored.subList(0, 3), stored.subList(3, 6))))
                .set(MISFIT, yields().select(misfit, Real.ZERO));

        List<Vec3> modes = STRETCHING.under(force.stiffness());
        Sym bending = Sym.identity(Real.ZERO);
        for (Vec3 mode : BENDING.under(moment.stiffness())) bending = bending.addOuter(mode, Real.ONE);
        for (int k = 0; k < 3; k++) {
            List<Real> shifts = List.of(
                    POSED.part(k).get(0).add(force.strain().get(k).sub(stretch().get(k))),
                    POSED.part(k).get(1).add(bend().get(k).sub(moment.strain().get(k))));
            List<Real> now = concat(
                    stiffnesses(rest.membrane().modes(), rest.bending(), k),
                    SIDES.part(k).range(3, 2));
            kernel.set(STAND_IN.part(k), yields().select(concat(stiffnesses(modes, bending, k), shifts), now));
        }
        return kernel;
    }

    private static List<Real> concat(List<Real> a, List<Real> b) {
        return Stream.concat(a.stream(), b.stream()).toList();
    }

    /** One side's part of an element's stiffnesses, which is the same however the sides are numbered. */
    private static List<Real> stiffnesses(List<Vec3> modes, Sym bending, int k) {
        return concat(
                Real.list(3, m -> modes.get(m).get(k)),
                List.of(bending.get(k, k), bending.get((k + 1) % 3, (k + 2) % 3)));
    }

    private static void standIn(Kernel kernel, Column rest, Column sides, int k, Column.View part) {
        ShellElement.Rest cells = rest(rest.own());
        List<Real> targets = concat(
                stiffnesses(cells.membrane().modes(), cells.bending(), k),
                sides.part(k).range(3, 2));
        for (int i = 0; i < targets.size(); i++) kernel.set(targets.get(i), part.get(i));
    }

    private static Kernel standInTriangles() {
        Kernel kernel = new Kernel("StandInTriangles", TRIANGLE);
        for (int k = 0; k < 3; k++) standIn(kernel, REST, SIDES, k, STAND_IN.part(k));
        return kernel;
    }

    private static Kernel standInCorners() {
        Kernel kernel = new Kernel("StandInCorners", VERTEX);
        for (int k = 0; k < 3; k++) standIn(kernel, CORNER_REST, CORNER_SIDES, k, STAND_IN.via(CORNER_PART.get(k)));
        return kernel;
    }
}
