package org.muslin.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens a user's file, or says in one line why not. */
public final class InputFile {
    private InputFile() {}

    public static InputStream open(Path file, long maxBytes) throws IOException {
        if (Files.notExists(file)) {
            throw new InputException(file + ": there is no such file.");
        }
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder, not a file.");
        }
        long size = Files.size(file);
        if (size > maxBytes) {
            throw new InputException(file + " is " + Words.number(size / 1e6) + " MB, past the limit of "
                    + Words.number(maxBytes / 1e6) + " MB.");
        }
        return Files.newInputStream(file);
    }

    public static InputException unreadable(Path file, IOException cause) {
        return new InputException(file + " can't be read: " + cause + ".", cause);
    }
}
