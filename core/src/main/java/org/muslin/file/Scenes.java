package org.muslin.file;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.scene.Scene;

/** The built-in scenes. Each is a scene file whose first line is a comment that describes it. */
public final class Scenes {
    private static final List<String> NAMES =
            List.of("bounce", "dent", "drape", "flag", "hair", "hammock", "pillow", "skirt", "stiff-sheet", "swing");

    private Scenes() {}

    public static List<String> names() {
        return NAMES;
    }

    /** One line. */
    public static String description(String name) {
        return text(name).lines().findFirst().orElseThrow().substring("# ".length());
    }

    /** The scene's file, to start from. */
    public static String text(String name) {
        if (!NAMES.contains(name)) {
            throw new InputException(
                    "there is no built-in scene " + Words.quote(name) + ". They are " + String.join(", ", NAMES) + ".");
        }
        try (InputStream in = Objects.requireNonNull(Scenes.class.getResourceAsStream(name + ".yaml"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Scene load(String name) {
        return SceneFile.read(text(name), Path.of(name + ".yaml"));
    }

    public static Fingerprint fingerprint(String name) {
        return SceneFile.fingerprint(text(name), Path.of(name + ".yaml"));
    }
}
