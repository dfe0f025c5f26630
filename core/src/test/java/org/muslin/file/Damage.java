package org.muslin.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.muslin.Checkpoint;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.check.Check;
import org.muslin.input.InputException;
import org.muslin.mesh.Frames;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.testing.MeshSamples;

/** Feeds the readers damaged files, and prints each that got neither a result nor a refusal of one line. */
final class Damage {
    private static final Pattern WORD = Pattern.compile("[-+.\\w]+");
    private static final List<String> WORDS = List.of(
            "",
            "0",
            "-1",
            "1e-30",
            "1e30",
            "1e308",
            "-1e308",
            "4.9e-324",
            "2147483647",
            "4294967296",
            "100000000",
            "NaN",
            ".inf",
            "null",
            "[]",
            "{}",
            "[[0]]",
            "true",
            "*a",
            "&a",
            "&a [*a]",
            "&a {<<: *a}",
            "<<",
            "!!binary",
            "\"\\n\"",
            "../x",
            "1,5",
            "\0",
            "\\",
            "%",
            "/",
            "#");

    private static final String SCENE = """
            duration: 1
            contact: &a {friction: 0.3}
            cloths:
              - {name: c, mesh: {file: good.obj, scale: 0.1, up: y, group: left, weld: true}, rest: good.obj, contact: *a}
              - {name: d, disc: {radius: 0.1, cell: 0.05}, material: {base: silk, stretch: [1, 2]}, warp: [1, 1, 0]}
            bodies:
              - {name: b, mesh: {file: good.obj}, animation: {file: good.pc2, frame_rate: 24}}
            """;

    /** For one file, in s: thousands of times what it takes. */
    private static final int PATIENCE = Integer.getInteger("muslin.patience", 60);

    private Damage() {}

    /** Takes a folder to work in, the first seed, and how many seeds. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        Map<String, byte[]> samples = samples(folder);
        List<String> names = List.copyOf(samples.keySet());
        ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
        int[] outcomes = new int[2];
        for (int i = 0; i < Integer.parseInt(arguments[2]); i++) {
            int seed = Integer.parseInt(arguments[1]) + i;
            String name = names.get(seed % names.size());
            Path file = Files.write(
                    folder.resolve(name), damaged(samples.get(name), new Random(seed * 0x9E3779B97F4A7C15L)));
            Thread reader = Thread.currentThread();
            Future<?> alarm = clock.schedule(() -> hung(seed, name, reader), PATIENCE, TimeUnit.SECONDS);
            try {
                read(file);
                outcomes[0]++;
            } catch (InputException refusal) {
                outcomes[1]++;
                String message = String.valueOf(refusal.getMessage());
                if (message.lines().count() != 1 || message.length() > 600 || !message.contains(name)) {
                    System.out.println("seed " + seed + ", " + name + ": unclear: " + message);
                }
            } catch (RuntimeException | OutOfMemoryError | StackOverflowError fault) {
                System.out.println("seed " + seed + ", " + name + ": " + fault + " at "
                        + List.of(fault.getStackTrace()).stream().limit(6).toList());
            }
            alarm.cancel(false);
        }
        System.out.println(outcomes[0] + " read, " + outcomes[1] + " refused");
        clock.shutdownNow();
    }

    private static void hung(int seed, String name, Thread reader) {
        System.out.println("seed " + seed + ", " + name + ": hangs at " + List.of(reader.getStackTrace()));
        Runtime.getRuntime().halt(1);
    }

    private static Map<String, byte[]> samples(Path folder) throws Exception {
        Map<String, byte[]> samples = new TreeMap<>(MeshSamples.all());
        Mesh good = Mesh.read(Files.writeString(folder.resolve("good.obj"), MeshSamples.OBJ));
        try (PointCache cache = new PointCache(folder.resolve("good.pc2"), good)) {
            cache.add(good.positions());
            cache.add(good.scale(2).positions());
        }
        try (Simulation simulation = Simulation.of(
                Scene.empty().add(Cloth.of("c", good)), Device.cpu().withThreads(1))) {
            simulation.checkpoint().write(folder.resolve("good.zip"));
        }
        samples.put("cache.pc2", Files.readAllBytes(folder.resolve("good.pc2")));
        samples.put("checkpoint.zip", Files.readAllBytes(folder.resolve("good.zip")));
        samples.put("animated.gltf", MeshSamples.animatedGltf("CUBICSPLINE").getBytes(ISO_8859_1));
        samples.put("meshes.yaml", SCENE.getBytes(ISO_8859_1));
        // These have a little of every feature.
        try (var files =
                Files.list(Path.of(Checkpoint.class.getResource("resume").toURI()))) {
            for (Path file : files.toList()) {
                String name = file.getFileName().toString();
                if (name.endsWith(".yaml")) samples.put(name, Files.readAllBytes(file));
                else Files.copy(file, folder.resolve(name));
            }
        }
        return samples;
    }

    private static void read(Path file) throws IOException {
        switch (file.toString().replaceFirst(".*\\.", "")) {
            case "yaml" -> {
                Scene scene = SceneFile.read(file);
                SceneFile.fingerprint(file);
                Check.of(scene);
            }
            case "pc2" -> Frames.read(file, Mesh.read(file.resolveSibling("good.obj")));
            case "zip" -> Checkpoint.read(file);
            default -> Frames.played(file, Mesh.readStart(file).asSheet(), 2);
        }
    }

    private static byte[] damaged(byte[] sample, Random random) {
        StringBuilder text = new StringBuilder(new String(sample, ISO_8859_1));
        for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + 1 + random.nextInt(40));
            List<MatchResult> words = WORD.matcher(text.toString()).results().toList();
            List<MatchResult> numbers = words.stream()
                    .filter(word -> word.group().matches("-?[\\d.e-]+"))
                    .toList();
            switch (random.nextInt(12)) {
                case 0 -> text.setLength(at);
                case 1 -> text.delete(at, end);
                case 2 -> text.insert(at, text.substring(at, end).repeat(1 << random.nextInt(10)));
                case 3 -> text.setCharAt(at, (char) random.nextInt(256));
                case 4 ->
                    text.replace(
                            at & -4,
                            Math.min(text.length(), (at & -4) + 4),
                            List.of("\377\377\377\177", "\370\377\377\377", "\0\0\0\0", "\0\0\0\20")
                                    .get(random.nextInt(4)));
                case 5 ->
                    swap(text, words, words.stream().map(MatchResult::group).toList(), random);
                case 6, 7 -> swap(text, words, WORDS, random);
                default -> swap(text, numbers, WORDS.subList(1, 11), random);
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    private static void swap(StringBuilder text, List<MatchResult> places, List<String> words, Random random) {
        if (places.isEmpty()) return;
        MatchResult place = places.get(random.nextInt(places.size()));
        text.replace(place.start(), place.end(), words.get(random.nextInt(words.size())));
    }
}
