package org.muslin;

import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.muslin.input.InputException;

/**
 * A simulation's state between two frames. It never changes, holds nothing on a device, and may pass between threads.
 * Restored into the same scene on the same device, it goes on bit for bit as the first simulation would have.
 *
 * @see Simulation#checkpoint()
 */
public final class Checkpoint {
    private static final String TIME = "time";
    private static final String NOTES = "notes";

    private final Map<String, Object> pieces;

    Checkpoint(Map<String, Object> pieces) {
        this.pieces = Collections.unmodifiableMap(pieces);
    }

    /** From this release or any earlier one. Throws {@link InputException} if the file is missing or damaged. */
    public static Checkpoint read(Path file) {
        return new Checkpoint(CheckpointFile.read(file));
    }

    /** Replaces the file in one move, so a crash or a full disk leaves the earlier one whole. */
    public void write(Path file) throws IOException {
        write(file, file.resolveSibling(UUID.randomUUID() + ".part"));
    }

    /** The same, by way of a new file with that name. */
    public void write(Path file, Path unfinished) throws IOException {
        CheckpointFile.write(pieces, file, unfinished);
    }

    /** In s. */
    public double time() {
        return pieces.get(TIME) instanceof double[] time && time.length == 1 ? time[0] : 0;
    }

    /** A copy with these notes in place of its own. They are the caller's, and mean nothing to the simulation. */
    public Checkpoint notes(Map<String, String> notes) {
        Map<String, Object> noted = new TreeMap<>(pieces);
        noted.put(
                NOTES,
                new TreeMap<>(notes)
                        .entrySet().stream()
                                .flatMap(note -> Stream.of(note.getKey(), note.getValue()))
                                .toArray(String[]::new));
        return new Checkpoint(noted);
    }

    public Map<String, String> notes() {
        Map<String, String> notes = new TreeMap<>();
        String[] words = pieces.get(NOTES) instanceof String[] stored ? stored : new String[0];
        for (int i = 0; i + 1 < words.length; i += 2) notes.put(words[i], words[i + 1]);
        return notes;
    }

    /** About how much memory it holds. */
    public long bytes() {
        return pieces.values().stream().mapToLong(Checkpoint::bytes).sum();
    }

    static long bytes(Object piece) {
        return (long) (piece instanceof double[] ? Double.BYTES : Float.BYTES) * Array.getLength(piece);
    }

    Map<String, Object> pieces() {
        return pieces;
    }
}
