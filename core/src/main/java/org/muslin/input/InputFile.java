package org.muslin.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Opens a user's file, or says in one line why not. */
public final class InputFile {
    private static final int MARK_BYTES = 3;
    private static final int MAX_DEPTH = 100;

    private InputFile() {}

    public static InputStream open(Path file, long maxBytes) throws IOException {
        if (Files.notExists(file)) {
            throw new InputException(file + ": there is no such file."
                    + (file.toString().matches("(.*/)?[A-Za-z]:/.*")
                            ? " A drive's letter means nothing here: give the path from the scene file."
                            : ""));
        }
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder, not a file.");
        }
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is a pipe or a device, not a file. Save its contents to a file.");
        }
        long size = Files.size(file);
        if (size > maxBytes) {
            throw new InputException(file + " is " + Words.number(size / 1e6) + " MB, past the limit of "
                    + Words.number(maxBytes / 1e6) + " MB.");
        }
        return Files.newInputStream(file);
    }

    public static InputException unreadable(Path file, IOException cause) {
        return new InputException(file + " can't be read: " + Words.reason(cause) + ".", cause);
    }

    /** UTF-8, unless a byte-order mark says UTF-16. A byte that is neither becomes a replacement character. */
    public static Reader text(InputStream in) throws IOException {
        PushbackInputStream marked = new PushbackInputStream(in, MARK_BYTES);
        byte[] start = marked.readNBytes(MARK_BYTES);
        String mark = HexFormat.of().formatHex(start);
        if (!mark.equals("efbbbf")) marked.unread(start);
        boolean wide = mark.startsWith("fffe") || mark.startsWith("feff");
        return new InputStreamReader(marked, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    }

    /**
     * A path as a file on any system names it, from that file's folder. Where nothing has the very name, Windows and
     * macOS take one that differs in case or in how its accents are composed, so this does too.
     */
    public static Path locate(Path from, String written) {
        return spelled(from.resolveSibling(written.replace('\\', '/')));
    }

    private static Path spelled(Path path) {
        Path name = path.getFileName();
        if (name == null || Files.exists(path) || path.getNameCount() > MAX_DEPTH) return path;
        Path folder = path.getParent() == null ? Path.of("") : spelled(path.getParent());
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> alike =
                    files.filter(file -> folded(file).equals(folded(name))).toList();
            return alike.size() == 1 ? alike.get(0) : folder.resolve(name);
        } catch (IOException | UncheckedIOException e) {
            return path;
        }
    }

    private static String folded(Path path) {
        return Words.folded(String.valueOf(path.getFileName()));
    }
}
