package org.muslin.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.scene.Air;
import org.muslin.scene.Scene;
import org.muslin.scene.Sensor;
import org.muslin.scene.Solver;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a scene from YAML or JSON. Any fault is an {@link InputException} that names file, line and object. */
public final class SceneFile {
    private static final int MAX_BYTES = 16_000_000;
    private static final int MAX_ALIASES = 1000;

    private SceneFile() {}

    public static Scene read(Path file) {
        try (InputStream in = InputFile.open(file, MAX_BYTES)) {
            StringWriter text = new StringWriter();
            new UnicodeReader(in).transferTo(text);
            return read(text.toString(), file);
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not UTF-8 text. Save it as UTF-8.", e);
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    /** The file names the text in errors, and is what its paths are relative to. */
    static Scene read(String text, Path file) {
        // Text copied from a web page has no-break spaces, and JSON may be indented with tabs. YAML takes neither.
        String spaced = text.replace('\u00a0', ' ');
        Node root = compose(spaced.stripLeading().startsWith("{") ? spaced.replace('\t', ' ') : spaced, file);
        try {
            return scene(new Value(root, Value.lineOf(root), "", "the scene", SceneForm.SCENE), new ObjectReader(file));
        } catch (Value.Mistake e) {
            throw new InputException(file + ":" + e.getMessage(), e);
        }
    }

    /** The bare tree keeps every value's line and spelling, and constructs no Java object. */
    private static Node compose(String text, Path file) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MAX_BYTES);
        options.setMaxAliasesForCollections(MAX_ALIASES);
        options.setMergeOnCompose(true);
        try {
            Node root = new Yaml(options).compose(new StringReader(text));
            if (root == null) {
                throw new InputException(file + " is empty. A scene needs a duration and some cloths.");
            }
            return root;
        } catch (MarkedYAMLException e) {
            String context = e.getContext() == null || e.getContextMark() == null
                    ? ""
                    : " (" + e.getContext() + " from line "
                            + (e.getContextMark().getLine() + 1) + ")";
            String problem = (e.getProblem() + context).replaceAll("\\s+", " ");
            throw new InputException(
                    file + ":" + (e.getProblemMark().getLine() + 1) + ": not valid YAML: " + problem + ".", e);
        } catch (YAMLException e) {
            throw new InputException(file + " can't be read as YAML: " + e.getMessage() + ".", e);
        }
    }

    private static Scene scene(Value root, ObjectReader objects) {
        Section keys = root.section();
        Scene scene = keys.apply(Scene.empty(), "frame_rate", (s, v) -> s.frameRate(v.number()));
        scene = keys.apply(scene, "settle", (s, v) -> s.settle(v.number()));
        scene = keys.applyVector(scene, "gravity", Scene::gravity);
        scene = keys.apply(scene, "air", (s, v) -> s.air(air(v)));
        scene = keys.apply(scene, "contact", (s, v) -> s.contact(objects.contact(v, s.contact())));
        scene = keys.apply(scene, "solver", (s, v) -> s.solver(solver(v)));
        scene = keys.applyEach(scene, "bodies", "body", (s, v) -> s.add(objects.body(v, s)));
        // After the bodies, which their pins may follow.
        scene = keys.applyEach(scene, "cloths", "cloth", (s, v) -> s.add(objects.cloth(v, s)));
        Scene whole = keys.applyEach(scene, "sensors", "sensor", (s, v) -> s.add(sensor(v)));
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

    private static Sensor sensor(Value value) {
        Section keys = value.section();
        Section probe = keys.get("probe").section();
        return new Sensor.Probe(
                keys.get("name").text(),
                probe.get("object").text(),
                probe.get("at").vector());
    }
}
