package org.muslin.file;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.muslin.input.InputException;
import org.muslin.scene.Scene;

/** A scene's file while someone works on it: it can be loaded again once it has been saved, and copied as tuned. */
public final class SceneDocument {
    private final Path file;
    private final boolean onDisk;
    /** The last that was a good scene. */
    private String text;

    private List<?> stamp = List.of();

    private SceneDocument(Path file, boolean onDisk, String text) {
        this.file = file;
        this.onDisk = onDisk;
        this.text = text;
    }

    /** Nothing is read until {@link #load()}. */
    public static SceneDocument of(Path file) {
        return new SceneDocument(file, true, "");
    }

    /** Its tuned copies go to the working folder. */
    public static SceneDocument builtIn(String name) {
        return new SceneDocument(Path.of(name + ".yaml"), false, Scenes.text(name));
    }

    /** Throws {@link InputException} if the file is not a good scene now. */
    public Scene load() {
        stamp = stamp();
        String latest = onDisk ? Document.text(file) : text;
        Scene scene = SceneFile.read(latest, file);
        text = latest;
        return scene;
    }

    /** Whether the file has changed since the last {@link #load()}, good or not. */
    public boolean savedAnew() {
        List<?> now = stamp();
        return !now.isEmpty() && !now.equals(stamp);
    }

    /** Empty without a file, as for a moment while many editors save. */
    private List<?> stamp() {
        try {
            return onDisk ? List.of(Files.getLastModifiedTime(file), Files.size(file)) : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    /**
     * Writes the loaded file again, with its comments, but with the gravity, air, friction and materials of another
     * scene. The copy goes beside it, as NAME-tuned.yaml or the next name that is free, and its path is returned.
     */
    public Path saveTuned(Scene tuned) {
        String copy = Tuning.apply(text, SceneFile.read(text, file), tuned);
        String stem = String.valueOf(file.getFileName()).replaceFirst("(-tuned(-\\d+)?)?(\\.[^.]*)?$", "");
        Path path = file.resolveSibling(stem + "-tuned.yaml");
        for (int number = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); number++) {
            path = file.resolveSibling(stem + "-tuned-" + number + ".yaml");
        }
        try {
            return Files.writeString(path, copy, StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new UncheckedIOException(path + " can't be written: " + e + ".", e);
        }
    }
}
