package org.muslin.check;

import java.util.ArrayList;
import java.util.List;
import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.SurfacePoint;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.scene.Shape;
import org.muslin.scene.Solver;
import org.muslin.scene.Stitch;

/** A scene's check. Each finding is a sentence or two that name the object and the cure. */
public record Check(List<Finding> findings) {
    public Check {
        findings = List.copyOf(findings);
    }

    public static Check of(Scene scene) {
        return of(scene, new Crossings(scene));
    }

    /** For a caller that has the scene's crossings already. */
    public static Check of(Scene scene, Crossings crossings) {
        List<Finding> findings = new ArrayList<>();
        findings.add(new Finding(Kind.DERIVED, "", describe(scene)));
        List<Stitch> stitches = Stitch.of(scene);
        for (Cloth cloth : scene.cloths()) {
            Survey survey = new Survey(cloth, findings);
            survey.describe();
            Units.check(survey);
            Overlap.check(survey, scene.bodies());
            Holds.check(survey, scene);
            Seams.check(survey, scene, stitches);
            Resolution.check(survey, scene);
            probes(survey, scene.sensors());
        }
        scene.bodies().stream()
                .filter(body -> body.shape() instanceof Shape.Surface)
                .forEach(body -> findings.add(describe(body)));
        Mechanics.check(scene, findings);
        crossings.atStart().stream()
                .filter(start -> !start.clear())
                .forEach(start -> findings.add(Crossings.finding(start)));
        warnings(scene).forEach(warning -> findings.add(new Finding(Kind.WARNING, "", warning)));
        return new Check(findings);
    }

    /** What is wrong. */
    public List<String> problems() {
        return messages(Kind.INSIDE, Kind.CROSSED, Kind.NO_EFFECT);
    }

    /** What is doubtful. */
    public List<String> warnings() {
        return messages(Kind.WARNING);
    }

    /** What follows from the scene. */
    public List<String> derived() {
        return messages(Kind.DERIVED);
    }

    public List<String> messages(Kind... kinds) {
        return findings.stream()
                .filter(finding -> List.of(kinds).contains(finding.kind()))
                .map(Finding::message)
                .toList();
    }

    private static String describe(Scene scene) {
        String solver = scene.solver() instanceof Solver.FixedCount fixed
                ? "plain VBD, " + fixed.iterations() + " iterations in steps of " + Words.number(fixed.step()) + " s"
                : "converged, with step and iterations chosen by the engine";
        return "The scene runs at " + Words.number(scene.frameRate()) + " frames a second, "
                + (scene.air().density() > 0 ? "in air" : "in a vacuum") + ". The solver is " + solver + ".";
    }

    private static List<String> warnings(Scene scene) {
        List<String> warnings = new ArrayList<>();
        if (scene.cloths().isEmpty() && !Mechanics.any(scene)) {
            warnings.add("The scene has no cloth, so nothing deforms. Add one under cloths.");
        }
        Units.gravity(scene).ifPresent(warnings::add);
        if (scene.air().density() == 0 && scene.air().wind().length() > 0) {
            warnings.add("The wind moves nothing, since the air's density is 0. Air has 1.2 kg/m3.");
        }
        if (scene.settle() > 0
                && scene.cloths().stream().anyMatch(cloth -> cloth.velocity().length() > 0)) {
            warnings.add("A cloth's velocity is the one that it starts settling with, not the one at frame 0."
                    + " Remove velocity or settle.");
        }
        return warnings;
    }

    private static Finding describe(Body body) {
        Mesh mesh = body.shape().mesh();
        Bounds bounds = Bounds.of(body.vertices(0));
        return new Finding(
                Kind.DERIVED,
                body.name(),
                "Body " + Words.quote(body.name()) + " has " + mesh.vertexCount() + " vertices and "
                        + mesh.triangleCount()
                        + " triangles, and starts within [" + Words.vector(bounds.min()) + ", "
                        + Words.vector(bounds.max()) + "]."
                        + (body.moves() ? " It moves until " + Words.number(body.lastChange()) + " s." : ""));
    }

    private static void probes(Survey survey, List<Sensor> sensors) {
        for (Sensor sensor : sensors) {
            if (sensor instanceof Sensor.Probe probe && probe.object().equals(survey.cloth.name())) {
                SurfacePoint point = SurfacePoint.nearest(survey.xyz, survey.triangles, probe.at());
                double miss = point.in(survey.xyz).distance(probe.at());
                if (miss > survey.cell) {
                    survey.add(
                            Kind.WARNING,
                            "starts " + Words.length(miss) + " from probe " + Words.quote(probe.name())
                                    + ", which follows its nearest point, " + Words.vector(point.in(survey.xyz))
                                    + ". Give at in scene coordinates.");
                }
            }
        }
    }
}
