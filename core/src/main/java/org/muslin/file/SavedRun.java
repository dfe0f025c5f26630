package org.muslin.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.muslin.Checkpoint;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** A run's checkpoint, with what its folder held and what it had been asked for at the time. */
public final class SavedRun {
    static final String FILE = "checkpoint.zip";
    static final String UNFINISHED = FILE + ".part";

    private static final String SCENE = "scene/";
    private static final String SETTING = "setting/";
    private static final String BYTES = "bytes/";
    private static final String STEP_SECONDS = "step_seconds";
    private static final int DIFFERENCES_SHOWN = 3;

    private final Checkpoint state;

    private SavedRun(Checkpoint state) {
        this.state = state;
    }

    /**
     * Empty if the run in the folder ended before its first checkpoint. Throws {@link InputException} if there is no
     * run, or if its scene differed in more than the duration.
     */
    public static Optional<SavedRun> read(Path folder, Fingerprint scene) {
        if (!Files.exists(folder.resolve(FILE))) {
            if (RunFolder.holdsRun(folder)) return Optional.empty();
            throw new InputException("there is no run in " + folder + " to resume. Name its folder with --out.");
        }
        SavedRun run = new SavedRun(Checkpoint.read(folder.resolve(FILE)));
        List<String> changed = scene.differences(new Fingerprint(run.notes(SCENE)));
        if (!changed.isEmpty()) {
            throw new InputException("the scene has changed since the run in " + folder + ", at "
                    + changed.stream()
                            .limit(DIFFERENCES_SHOWN)
                            .map(Words::quote)
                            .collect(Collectors.joining(", "))
                    + (changed.size() > DIFFERENCES_SHOWN ? " and more" : "")
                    + ". Only duration may change. Undo that, or start a new run.");
        }
        return Optional.of(run);
    }

    /** Call it once the frames before the state's own are in their files. */
    static void write(
            RunFolder folder, Checkpoint state, Fingerprint scene, Map<String, String> settings, double stepSeconds)
            throws IOException {
        Map<String, String> notes = new HashMap<>(Map.of(STEP_SECONDS, Double.toString(stepSeconds)));
        scene.values().forEach((place, value) -> notes.put(SCENE + place, value));
        settings.forEach((name, value) -> notes.put(SETTING + name, value));
        for (String name : folder.own()) {
            if (!Growing.is(name)) continue;
            folder.force(name);
            notes.put(BYTES + name, Long.toString(Files.size(folder.file(name))));
        }
        state.notes(notes).write(folder.file(FILE), folder.file(UNFINISHED));
    }

    /** Takes out of the folder what came after the checkpoint, which has {@code kept} frames before its own. */
    void rewind(RunFolder folder, int kept) throws IOException {
        Map<String, String> growing = notes(BYTES);
        List<String> names = folder.own();
        for (Map.Entry<String, String> file : growing.entrySet()) {
            if (!names.contains(file.getKey())
                    || Files.size(folder.file(file.getKey())) < Long.parseLong(file.getValue())) {
                throw new InputException(Words.quote(file.getKey())
                        + " is missing, or shorter than at the checkpoint. Start a new run.");
            }
        }
        for (String name : names) {
            if (growing.containsKey(name)) {
                // A PC2 counts its frames in its header, and is cut as it is opened.
                if (Growing.isTable(name)) folder.cut(name, Long.parseLong(growing.get(name)));
            } else if (!name.equals(FILE) && frame(name) >= kept) {
                Files.delete(folder.file(name));
            }
        }
    }

    /** A file that is not one frame's counts as the last. */
    private static double frame(String name) {
        return name.startsWith("frames/")
                ? Double.parseDouble(name.replaceFirst("^.*?(\\d+)\\.\\w+$", "$1"))
                : Double.POSITIVE_INFINITY;
    }

    public Checkpoint state() {
        return state;
    }

    /** Whatever the caller gave {@link Results#checkpoint}. */
    public Map<String, String> settings() {
        return notes(SETTING);
    }

    /** The wall time spent in stepping so far. */
    public double stepSeconds() {
        return Double.parseDouble(state.notes().getOrDefault(STEP_SECONDS, "0"));
    }

    private Map<String, String> notes(String kind) {
        return state.notes().entrySet().stream()
                .filter(note -> note.getKey().startsWith(kind))
                .collect(Collectors.toMap(note -> note.getKey().substring(kind.length()), Map.Entry::getValue));
    }
}
