package org.muslin.mesh;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.muslin.input.InputFile;

/** The pictures of an OBJ's materials. They only decorate, so whatever is missing or unreadable is passed over. */
final class Textures {
    private static final int MAX_BYTES = 16_000_000;
    /** Such as "-s 2 2 1" or "-clamp on", before the file's name. */
    private static final Pattern OPTIONS =
            Pattern.compile("^(-\\w++(\\s++([-+.\\d]++|on|off|[rgbmlz])(?=\\s))++\\s++){0,20}+");

    private final Map<String, Path> pictures = new HashMap<>();

    /** Reads what a mtllib line names: one file with spaces in its name, or several. */
    void addLibraries(Path obj, String names) {
        Stream.concat(Stream.of(names), Stream.of(names.split(" ")))
                .distinct()
                .flatMap(name -> beside(obj, name).stream())
                .forEach(this::read);
    }

    Optional<Path> of(String material) {
        return Optional.ofNullable(pictures.get(material));
    }

    private void read(Path library) {
        String text;
        try (InputStream in = Files.newInputStream(library)) {
            text = new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8).replace('\ufeff', ' ');
        } catch (IOException e) {
            return;
        }
        String material = "";
        for (String line : text.lines().toList()) {
            String[] words = line.strip().split("\\s+", 2);
            if (words.length < 2) continue;
            if (words[0].equals("newmtl")) material = words[1].replaceAll("\\s+", " ");
            // Exports embed the picture, so a material must not be able to name just any file.
            if (words[0].equalsIgnoreCase("map_Kd") && words[1].matches("(?i).*\\.(png|jpe?g|bmp|gif|tiff?)")) {
                Optional<Path> picture =
                        beside(library, OPTIONS.matcher(words[1]).replaceFirst(""));
                if (picture.isPresent()) pictures.put(material, picture.get());
            }
        }
    }

    /** Tools often write a path on their author's machine, and the file travels in the same folder. */
    private static Optional<Path> beside(Path file, String name) {
        String path = name.replace('\\', '/');
        // On Windows, even looking at //host/share would connect to that host.
        return Stream.of(path, path.substring(path.lastIndexOf('/') + 1))
                .filter(each -> !each.startsWith("//"))
                .flatMap(each -> resolve(file, each))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static Stream<Path> resolve(Path file, String path) {
        try {
            return Stream.of(InputFile.locate(file, path));
        } catch (InvalidPathException e) {
            return Stream.empty();
        }
    }
}
