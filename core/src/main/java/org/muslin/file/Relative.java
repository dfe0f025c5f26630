package org.muslin.file;

import java.nio.file.Path;
import java.util.Objects;

/** Paths as files store them. */
final class Relative {
    private Relative() {}

    /** The way from a folder to a file, with forward slashes; the whole path if they are on different drives. */
    static String path(Path folder, Path file) {
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        return (Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to)
                .toString()
                .replace('\\', '/');
    }
}
