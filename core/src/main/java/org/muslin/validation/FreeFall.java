package org.muslin.validation;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.ClothObject;
import org.muslin.material.Material;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** A curved shell falls as a rigid body, whatever it is made of and however it is damped inside. */
final class FreeFall {
    private static final double SECONDS = 1;

    /** In s: 200 times the default. */
    private static final double HEAVY_DAMPING = 1;

    /** In mm: 1e-5 of the fall. Each step rounds a velocity by 1e-7 of itself. */
    private static final double STRAY = 0.05;

    /** In degrees: the turn that moves the shell's ends as far. */
    private static final double TURN = 0.02;

    private FreeFall() {}

    static List<Case> cases() {
        List<Case> cases = new ArrayList<>();
        for (String name : List.of("silk", "pet", "steel")) {
            Material material = Material.named(name);
            String path = "fall/" + name;
            cases.add(new Case(path + "/undamped", name.equals("steel"), bench -> fall(bench, material.damping(0))));
            cases.add(new Case(path + "/default", name.equals("pet"), bench -> fall(bench, material)));
            cases.add(new Case(
                    path + "/heavily-damped",
                    name.equals("silk"),
                    bench -> fall(bench, material.damping(HEAVY_DAMPING))));
        }
        return cases;
    }

    /** An irregular mesh, 30 x 20 cm, with a dome at one end and a saddle at the other. */
    static Mesh shell(int cells) {
        Mesh flat = new Lattice(Lattice.Pattern.IRREGULAR, cells, 2 * cells / 3).rectangle(0.3, 0.2);
        double[] xyz = flat.positions();
        for (int i = 0; i < xyz.length; i += 3) {
            xyz[i + 2] = -3 * xyz[i] * xyz[i] + 30 * xyz[i] * xyz[i + 1] * xyz[i + 1];
        }
        return Mesh.of(xyz, flat.triangles());
    }

    private static void fall(Bench bench, Material material) {
        Cloth cloth = Cloth.of(Bench.SHEET, shell(bench.sized(15, 30)))
                .material(material)
                .rotation(20, 35, 10);
        bench.run(Scene.empty().add(cloth), simulation -> {
            ClothObject shell = simulation.cloth(Bench.SHEET);
            Vector3dc from = shell.centroid();
            double[] start = shell.positions();
            simulation.advance(SECONDS);
            Vector3d moved = new Vector3d(shell.centroid()).sub(from);
            bench.report(Reading.of("g from the distance", -2 * moved.z / (SECONDS * SECONDS), "m/s2")
                    .withinPercent(0.5, Bench.GRAVITY));
            bench.report(Reading.of("g from the speed", -shell.velocity().z() / SECONDS, "m/s2")
                    .withinPercent(0.5, Bench.GRAVITY));
            bench.report(
                    Reading.millimetres("drift", Math.hypot(moved.x, moved.y)).under(STRAY));
            reportRigidity(bench, centred(start, from), centred(shell.positions(), shell.centroid()));
        });
    }

    /** Splits the movement into the small rotation that fits it best, and what is left. */
    private static void reportRigidity(Bench bench, List<Vector3dc> start, List<Vector3dc> end) {
        Matrix3d inertia = new Matrix3d().zero();
        Vector3d moment = new Vector3d();
        for (int v = 0; v < start.size(); v++) {
            Vector3dc arm = start.get(v);
            Matrix3d cross = new Matrix3d(0, arm.z(), -arm.y(), -arm.z(), 0, arm.x(), arm.y(), -arm.x(), 0);
            inertia.sub(cross.mul(cross, new Matrix3d()));
            moment.add(arm.cross(end.get(v), new Vector3d()));
        }
        Vector3d turn = inertia.invert().transform(moment);
        double misfit = 0;
        for (int v = 0; v < start.size(); v++) {
            Vector3d turned = turn.cross(start.get(v), new Vector3d()).add(start.get(v));
            misfit = Math.max(misfit, turned.distance(end.get(v)));
        }
        bench.report(Reading.of("spin", Math.toDegrees(turn.length()), "deg").under(TURN));
        bench.report(Reading.millimetres("change of shape", misfit).under(STRAY));
    }

    private static List<Vector3dc> centred(double[] xyz, Vector3dc centroid) {
        List<Vector3dc> arms = new ArrayList<>();
        for (int v = 0; v < xyz.length / 3; v++) {
            arms.add(Geometry.point(xyz, v).sub(centroid));
        }
        return arms;
    }
}
