package org.muslin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.muslin.file.ObjFile;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;

/** The swing's square of fabric at any resolution, written out as a scene that {@code muslin run} takes too. */
record Sheet(int side, Pattern pattern, Play play) {
    /** In cells, each way. Every cell stays convex, so that either diagonal can split it. */
    private static final double JITTER = 0.24;

    private static final long SEED = 2004;

    enum Pattern {
        GRID,
        /** Jittered points and each cell's shorter diagonal, in an OBJ file in random order. */
        IRREGULAR
    }

    enum Play {
        SWING,
        /** The swing with self-contact. Nothing touches in its first half second. */
        WATCHED_SWING,
        /** A fall over a ball and onto the floor, with self-contact. */
        DRAPE
    }

    static Sheet of(int vertices, Options options, Pattern pattern, Play play) {
        return new Sheet((int) Math.max(2, Math.round(Math.sqrt(Math.min(vertices, options.largest)))), pattern, play);
    }

    /** The mesh of {@code muslin run swing}. */
    static Sheet swing(Options options) {
        return of(128 * 128, options, Pattern.GRID, Play.SWING);
    }

    String label() {
        return (pattern + " " + play).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Returns the scene's path. */
    String write(Options options) throws IOException {
        Path folder = Files.createDirectories(options.out.resolve("scenes"));
        String shape = "grid: {size: [1, 1], vertices: [" + side + ", " + side + "]}";
        if (pattern == Pattern.IRREGULAR) {
            Mesh mesh = irregular();
            Files.deleteIfExists(folder.resolve(side + ".obj"));
            ObjFile.write(folder.resolve(side + ".obj"), mesh, mesh.positions());
            shape = "mesh: {file: " + side + ".obj}";
        }
        String held = """
                    pins:
                      - box: [[-1, -1, -1], [-0.4999, -0.4999, 1]]
                      - box: [[-1, 0.4999, -1], [-0.4999, 1, 1]]
                """;
        String dropped = """
                bodies:
                  - {name: ball, sphere: {radius: 0.15}, position: [0, 0, -0.16]}
                  - {name: floor, plane: {}, position: [0, 0, -0.31]}
                """;
        String text = """
                duration: 2
                cloths:
                  - name: sheet
                    %s
                    material: {thickness: 0.000234, density: 641, young: 8.55e6, poisson: 0.3}
                    self_contact: %s
                """.formatted(shape, play != Play.SWING) + (play == Play.DRAPE ? dropped : held);
        return Files.writeString(folder.resolve(label().replace(' ', '-') + "-" + side + ".yaml"), text)
                .toString();
    }

    Mesh irregular() {
        Random random = new Random(SEED);
        int[] place = shuffled(side * side, random);
        double[] xyz = new double[3 * place.length];
        for (int v = 0; v < place.length; v++) {
            xyz[3 * place[v]] = coordinate(v % side, random);
            xyz[3 * place[v] + 1] = coordinate(v / side, random);
        }
        int[] slot = shuffled(2 * (side - 1) * (side - 1), random);
        int[] triangles = new int[3 * slot.length];
        for (int t = 0; t < slot.length; t++) {
            int first = t / 2 / (side - 1) * side + t / 2 % (side - 1);
            int[] cell = {place[first], place[first + 1], place[first + side + 1], place[first + side]};
            int turn = distance(xyz, cell[0], cell[2]) < distance(xyz, cell[1], cell[3]) ? 0 : 1;
            for (int k = 0; k < 3; k++) triangles[3 * slot[t] + k] = cell[(turn + 2 * (t % 2) + k) % 4];
        }
        return Mesh.of(xyz, triangles);
    }

    private double coordinate(int index, Random random) {
        double jitter = index == 0 || index == side - 1 ? 0 : random.nextDouble(-JITTER, JITTER);
        return (index + jitter) / (side - 1) - 0.5;
    }

    private static double distance(double[] xyz, int a, int b) {
        return Geometry.point(xyz, a).distance(Geometry.point(xyz, b));
    }

    private static int[] shuffled(int count, Random random) {
        Integer[] numbers = IntStream.range(0, count).boxed().toArray(Integer[]::new);
        Collections.shuffle(Arrays.asList(numbers), random);
        return Arrays.stream(numbers).mapToInt(Integer::intValue).toArray();
    }
}
