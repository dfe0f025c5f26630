package org.muslin.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.muslin.file.Fingerprint;
import org.muslin.file.Recording;
import org.muslin.file.SceneDocument;
import org.muslin.file.SceneFile;
import org.muslin.file.Scenes;
import org.muslin.input.InputException;
import org.muslin.scene.Scene;
import picocli.CommandLine.Parameters;

/** The SCENE of a command line. A file wins over a built-in scene of the same name. */
final class SceneArgument {
    @Parameters(paramLabel = "SCENE", description = "A scene file, or the name of a built-in scene.")
    private Path given = Path.of("");

    Scene load() {
        return document().load();
    }

    SceneDocument document() {
        String text = given.toString();
        if (isBuiltIn()) {
            return SceneDocument.builtIn(text);
        }
        if (Files.notExists(given) && text.equals(name())) {
            throw new InputException(text + ": no such file or built-in scene. The built-in scenes are "
                    + String.join(", ", Scenes.names()) + ".");
        }
        return SceneDocument.of(given);
    }

    /** A folder wins over a built-in scene only if it holds a run. */
    boolean isFolder() {
        return isBuiltIn() ? Recording.isIn(given) : Files.isDirectory(given);
    }

    Path path() {
        return given;
    }

    Fingerprint fingerprint() {
        return isBuiltIn() ? Scenes.fingerprint(given.toString()) : SceneFile.fingerprint(given);
    }

    private boolean isBuiltIn() {
        return !Files.isRegularFile(given) && Scenes.names().contains(given.toString());
    }

    /** The file's name without its extension, or the built-in scene's name. */
    String name() {
        return String.valueOf(given.getFileName()).replaceFirst("(?<=[^.])\\.[^.]*$", "");
    }
}
