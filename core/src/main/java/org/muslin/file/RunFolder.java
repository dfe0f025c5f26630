package org.muslin.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.muslin.input.InputException;

/**
 * The folder that a run writes to, which may hold the user's files too. Before a run writes anything it lists its
 * files in a manifest, where a star is a frame's number. So the next run knows exactly what to move aside, even after
 * a crash. The manifest stays locked while the run lasts.
 */
public final class RunFolder implements Closeable {
    private static final String MANIFEST = ".muslin-run";
    private static final List<String> SUBFOLDERS = List.of("final", "frames", "sensors");

    private final Path folder;
    private final FileChannel manifest;
    /** Whether a file has been asked for that may have been left torn. */
    private boolean writing;

    private RunFolder(Path folder, FileChannel manifest) {
        this.folder = folder;
        this.manifest = manifest;
    }

    /** Clears the way for files with these names, or refuses and changes nothing. */
    public static RunFolder claim(Path folder, List<String> names) throws IOException {
        return open(folder, names, false);
    }

    /** The same for more files of the run that is there, whose own stay where they are and may be replaced. */
    public static RunFolder reopen(Path folder, List<String> names) throws IOException {
        return open(folder, names, true);
    }

    private static RunFolder open(Path folder, List<String> names, boolean sameRun) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder + " is a file, and results need a folder.");
        }
        Files.createDirectories(folder);
        FileChannel manifest = FileChannel.open(
                folder.resolve(MANIFEST),
                StandardOpenOption.CREATE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                LinkOption.NOFOLLOW_LINKS);
        RunFolder run = new RunFolder(folder, manifest);
        try {
            run.lock();
            run.clearFor(names, sameRun);
            return run;
        } catch (IOException | RuntimeException e) {
            manifest.close();
            throw e;
        }
    }

    /** Where a claimed file goes. Its folder is made if need be. */
    public Path file(String name) throws IOException {
        writing |= Growing.is(name);
        return withParent(folder.resolve(name));
    }

    static boolean holdsRun(Path folder) {
        return Files.exists(folder.resolve(MANIFEST));
    }

    /** The names of the run's files that are there now. */
    List<String> own() throws IOException {
        return contents().stream().filter(matcher(listed().lines().toList(), 0)).toList();
    }

    /** Waits until the disk has a file. */
    void force(String name) throws IOException {
        try (FileChannel file = FileChannel.open(file(name), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            file.force(false);
        }
    }

    void cut(String name, long bytes) throws IOException {
        try (FileChannel file = FileChannel.open(file(name), StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            file.truncate(bytes);
        }
    }

    private String listed() throws IOException {
        return new String(Channels.newInputStream(manifest.position(0)).readAllBytes(), StandardCharsets.UTF_8);
    }

    private void lock() throws IOException {
        String busy = "another run is writing to " + folder + ". Wait for it, or choose another folder.";
        try {
            if (manifest.tryLock() == null) {
                throw new InputException(busy);
            }
        } catch (OverlappingFileLockException e) {
            throw new InputException(busy, e);
        }
    }

    private void clearFor(List<String> names, boolean sameRun) throws IOException {
        String earlier = listed();
        Predicate<String> isEarlier = matcher(earlier.lines().toList(), 0);
        // Many file systems take names that differ in case for one.
        Predicate<String> isWanted = matcher(names, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        List<String> present = contents();
        for (String name : present) {
            boolean blocksFolder = names.stream().anyMatch(wanted -> wanted.startsWith(name + "/"));
            if ((isWanted.test(name) || blocksFolder) && !isEarlier.test(name)) {
                if (earlier.isEmpty()) {
                    Files.delete(folder.resolve(MANIFEST));
                }
                throw new InputException(folder.resolve(name) + " is in the way of the results, and Muslin didn't"
                        + " write it. Move it, or choose another folder.");
            }
        }
        if (!sameRun) {
            moveAside(present.stream().filter(isEarlier).toList(), earlier);
            manifest.truncate(0);
        }
        List<String> listed = sameRun ? earlier.lines().toList() : List.of();
        ByteBuffer text = StandardCharsets.UTF_8.encode(names.stream()
                .filter(name -> !listed.contains(name))
                .map(name -> name + "\n")
                .collect(Collectors.joining()));
        while (text.hasRemaining()) {
            manifest.write(text);
        }
    }

    private void moveAside(List<String> names, String theirManifest) throws IOException {
        if (names.isEmpty()) {
            return;
        }
        int number = 1;
        while (Files.exists(folder.resolve("earlier-" + number), LinkOption.NOFOLLOW_LINKS)) {
            number++;
        }
        Path aside = Files.createDirectory(folder.resolve("earlier-" + number));
        Files.writeString(aside.resolve(MANIFEST), theirManifest);
        for (String name : names) {
            Files.move(folder.resolve(name), withParent(aside.resolve(name)));
        }
        for (String subfolder : SUBFOLDERS) {
            Path path = folder.resolve(subfolder);
            boolean wasUsed = Files.exists(aside.resolve(subfolder));
            if (wasUsed && !Files.isSymbolicLink(path) && list(path).isEmpty()) {
                Files.delete(path);
            }
        }
    }

    /** Only what is listed here is ever moved, so no line in a manifest can reach outside the folder. */
    private List<String> contents() throws IOException {
        List<String> names = new ArrayList<>();
        for (String name : list(folder)) {
            if (SUBFOLDERS.contains(name) && Files.isDirectory(folder.resolve(name))) {
                list(folder.resolve(name)).forEach(inner -> names.add(name + "/" + inner));
            } else {
                names.add(name);
            }
        }
        return names;
    }

    private static List<String> list(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> String.valueOf(file.getFileName())).toList();
        }
    }

    private static Predicate<String> matcher(List<String> names, int flags) {
        String any = names.stream()
                .map(name ->
                        Stream.of(name.split("\\*", -1)).map(Pattern::quote).collect(Collectors.joining("\\d{4,}")))
                .collect(Collectors.joining("|"));
        return Pattern.compile(any, flags).asMatchPredicate();
    }

    private static Path withParent(Path file) throws IOException {
        Path parent = file.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            Files.createDirectory(parent);
        }
        return file;
    }

    @Override
    public void close() throws IOException {
        try (manifest) {
            for (String name : writing && manifest.isOpen() ? own() : List.<String>of()) {
                if (!Growing.is(name) || Files.isSymbolicLink(file(name))) continue;
                try (FileChannel file =
                        FileChannel.open(file(name), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                    Growing.mend(name, file);
                }
            }
        }
    }
}
