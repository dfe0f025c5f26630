package org.muslin.file;

import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.scene.Air;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;

/** Reads a scene from YAML or JSON. Any fault is an {@link InputException} that names file, line and object. */
public final class SceneFile {
    private SceneFile() {}

    public static Scene read(Path file) {
        return read(Document.text(file), file);
    }

    /** The file names the text in errors, and is what its paths are relative to. */
    static Scene read(String text, Path file) {
        return Document.read(text, file, root -> scene(root, new ObjectReader(file)));
    }

    /** Of a file that {@link #read} takes. */
    public static Fingerprint fingerprint(Path file) {
        return fingerprint(Document.text(file), file);
    }

    static Fingerprint fingerprint(String text, Path file) {
        return Document.read(text, file, root -> Fingerprint.of(root, file));
    }

    private static Scene scene(Value root, ObjectReader objects) {
        Section keys = root.section();
        Scene scene = keys.apply(Scene.empty(), "frame_rate", (s, v) -> s.frameRate(v.number()));
        scene = keys.apply(scene, "settle", (s, v) -> s.settle(v.number()));
        scene = keys.applyVector(scene, "gravity", Scene::gravity);
        scene = keys.apply(scene, "air", (s, v) -> s.air(air(v)));
        scene = keys.apply(scene, "contact", (s, v) -> s.contact(BodyReader.contact(v, s.contact())));
        scene = keys.apply(scene, "damping", (s, v) -> s.damping(BodyReader.damping(v, s.damping())));
        scene = keys.apply(scene, "solver", (s, v) -> s.solver(solver(v)));
        scene = keys.applyEach(scene, "bodies", "body", (s, v) -> s.add(objects.body(v, s)));
        // After the bodies, which their pins may follow.
        scene = keys.applyEach(scene, "cloths", "cloth", (s, v) -> s.add(objects.cloth(v, s)));
        scene = keys.applyEach(scene, "strands", "strand", (s, v) -> s.add(BodyReader.strand(v, s)));
        scene = keys.applyEach(scene, "springs", "spring", (s, v) -> s.add(BodyReader.spring(v)));
        scene = keys.applyEach(scene, "seams", "seam", (s, v) -> s.add(SeamReader.seam(v)));
        scene = keys.apply(scene, "sewing", (s, v) -> s.sewing(SeamReader.sewing(v)));
        Scene whole = keys.applyEach(scene, "sensors", "sensor", (s, v) -> s.add(SensorReader.read(v)));
        Value duration = keys.get("duration");
        return duration.build(() -> whole.duration(duration.number()));
    }

    private static Air air(Value value) {
        Section keys = value.section();
        Vector3dc wind = keys.find("wind").map(Value::vector).orElseGet(Vector3d::new);
        return keys.build(() -> new Air(keys.number("density", Air.STILL.density()), wind));
    }

    private static Solver solver(Value value) {
        Section keys = value.section();
        if (!keys.has("iterations")) {
            keys.forbid(
                    "is for a fixed count of iterations. Add iterations, or leave the choice to the engine",
                    "step",
                    "start",
                    "chebyshev",
                    "block");
            return keys.<Solver>apply(Solver.converged(), "tolerance", (s, v) -> Solver.tolerance(v.number()));
        }
        keys.forbid("has no effect on a fixed count of iterations. Remove one of the two", "tolerance");
        Solver.FixedCount solver =
                keys.build(() -> Solver.fixedCount(keys.get("iterations").integer(), keys.number("step")));
        solver = keys.apply(solver, "chebyshev", (s, v) -> s.chebyshev(v.number()));
        solver = keys.apply(solver, "start", (s, v) -> s.start(Solver.Start.valueOf(upper(v.choice()))));
        return keys.apply(solver, "block", (s, v) -> s.block(Solver.Block.valueOf(upper(v.choice()))));
    }

    private static String upper(String word) {
        return word.toUpperCase(Locale.ROOT);
    }
}
