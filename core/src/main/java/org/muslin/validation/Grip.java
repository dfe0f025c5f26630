package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Load;
import org.muslin.scene.Motion;
import org.muslin.scene.Scene;
import org.muslin.scene.Shape;

/** Friction under loads other than weight: between pads and round a drum, each as an exact shape and as its mesh. */
record Grip(UnaryOperator<Shape> form) {
    private static final double FRICTION = 0.4;
    private static final Material COTTON = Material.named("cotton");

    /** The pads rise at this speed in m/s, from this time in s. */
    private static final double LIFT = 0.1;

    private static final double LIFT_OFF = 0.2;

    /** The drum's, in m. */
    private static final double RADIUS = 0.05;

    /** The strip's cells round half the drum, which don't mesh with its facets like a gear's teeth, and in each leg. */
    private static final int WRAPPED = 25;

    private static final int LEG = 8;
    private static final Lattice STRIP = new Lattice(Lattice.Pattern.REGULAR, WRAPPED + 2 * LEG, 2);

    /** The tension of the slack leg, in N. */
    private static final double SLACK = 0.1;

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (boolean mesh : new boolean[] {false, true}) {
            Grip grip = new Grip(shape -> mesh ? new Shape.Surface(shape.mesh().weld()) : shape);
            String form = mesh ? "mesh" : "exact";
            cases.add(new Case("pinch/" + form + "/squeezed", true, grip::squeezed));
            cases.add(new Case("pinch/" + form + "/pressed", true, grip::pressed));
            cases.add(new Case("capstan/" + form + "/holds", !mesh, grip::holds));
            cases.add(new Case("capstan/" + form + "/slips", !mesh, grip::slips));
        }
        return cases;
    }

    /** Upright in the xz-plane, with its normals along -y. */
    private static Cloth swatch() {
        return Cloth.of(Bench.SHEET, Mesh.grid(0.1, 0.1, 7, 7)).material(COTTON).rotation(90, 0, 0);
    }

    /** It starts against one side of the swatch, and closes in by a share of the thickness before it rises. */
    private Body pad(int side, double size, double closing) {
        double depth = 0.01;
        double inward = -side * closing * COTTON.thickness();
        return Body.of(side > 0 ? "back" : "front", form.apply(new Shape.Box(new Vector3d(size, depth, size))))
                .position(0, side * (depth + COTTON.thickness()) / 2, 0)
                .motion(Motion.NONE.move(0.01, 0, inward, 0).hold(LIFT_OFF).move(LIFT_OFF + 3, 0, inward, 3 * LIFT));
    }

    /** Two pads squeeze the swatch's middle to 0.8 of its thickness. */
    private void squeezed(Bench bench) {
        lift(bench, Scene.empty().add(swatch()).add(pad(-1, 0.04, 0.1)).add(pad(1, 0.04, 0.1)));
    }

    /** A squeeze's force is not known, so here a pressure holds the swatch to one pad at 0.9 of the friction limit. */
    private void pressed(Bench bench) {
        double pressure = COTTON.arealDensity() * Bench.GRAVITY / (0.9 * FRICTION);
        lift(bench, Scene.empty().add(swatch().load(Load.pressure(pressure))).add(pad(-1, 0.2, 0)));
    }

    private static void lift(Bench bench, Scene scene) {
        Take.run(bench, scene.contact(new Contact(FRICTION)), take -> {
            int middle = swatch().mesh().vertexCount() / 2;
            take.until(LIFT_OFF + 1.4); // the swatch has toppled over the pads by then
            Vector3dc held = vertex(take, middle);
            take.until(LIFT_OFF + 2.9);
            double creep = vertex(take, middle).sub(0, 0, 1.5 * LIFT).distance(held) / 1.5;
            bench.report(Reading.of("creep", 1000 * creep, "mm/s").under(0.01));
        });
    }

    private static Vector3d vertex(Take take, int index) {
        return Geometry.point(take.simulation.cloth(Bench.SHEET).positions(), index);
    }

    private void holds(Bench bench) {
        Take.run(bench, capstan(0.95), take -> {
            take.until(0.3);
            Vector3dc taut = vertex(take, STRIP.vertex(0, 1));
            take.until(0.8);
            double creep = Math.abs(vertex(take, STRIP.vertex(0, 1)).z - taut.z()) / 0.5;
            bench.report(Reading.of("creep at 0.95 of the ratio", 1000 * creep, "mm/s")
                    .under(0.01));
        });
    }

    private void slips(Bench bench) {
        double far = 0.01;
        Take.run(bench, capstan(1.05), take -> {
            double start = vertex(take, STRIP.vertex(0, 1)).z;
            double slip = 0;
            while (slip <= far && take.simulation.time() < 0.8) {
                take.step();
                slip = vertex(take, STRIP.vertex(0, 1)).z - start;
            }
            bench.report(Reading.millimetres("slip at 1.05 of the ratio", slip).over(1000 * far));
        });
    }

    /** A weightless strip half round a drum, with its legs' tensions at a share of the ratio exp(mu pi). */
    private Scene capstan(double share) {
        double turn = Math.PI / WRAPPED;
        double radius = (RADIUS + COTTON.thickness() / 2) / Math.cos(turn / 2);
        double cell = 2 * radius * Math.sin(turn / 2);
        Mesh flat = STRIP.rectangle(STRIP.along() * cell, 2 * cell);
        double[] xyz = flat.positions();
        for (int v = 0; v < flat.vertexCount(); v++) {
            int column = v % (STRIP.along() + 1) - LEG;
            int wrapped = Math.max(0, Math.min(WRAPPED, column));
            xyz[3 * v] = -radius * StrictMath.cos(wrapped * turn);
            xyz[3 * v + 2] = radius * StrictMath.sin(wrapped * turn) - cell * Math.abs(column - wrapped);
        }
        double taut = SLACK * share * Math.exp(FRICTION * Math.PI);
        return Scene.empty()
                .gravity(0, 0, 0)
                .contact(new Contact(FRICTION))
                .add(Cloth.of(Bench.SHEET, Mesh.of(xyz, flat.triangles()))
                        .material(COTTON)
                        .warp(0, 1, 0)
                        .rest(flat.positions())
                        .load(Load.force(STRIP.column(0), 0, 0, -SLACK).ramp(0.1))
                        .load(Load.force(STRIP.column(STRIP.along()), 0, 0, -taut)
                                .ramp(0.1)))
                .add(Body.of("drum", form.apply(new Shape.Cylinder(RADIUS, 0.05)))
                        .rotation(90, 0, 0));
    }
}
