package org.muslin.validation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.muslin.file.ObjFile;
import org.muslin.input.Words;
import org.muslin.material.Library;
import org.muslin.material.Material;
import org.muslin.mesh.Mesh;

/**
 * Writes a seed's scene: one to three sheets of any material, from 1 cm to 10 m, thrown at a floor and at bodies. Things
 * start apart, and nothing that is driven squeezes or tears a cloth, so each scene has a right answer.
 */
final class RandomScene {
    private static final double GRAVITY = 9.81;
    /** In m/s. */
    private static final double FASTEST = 20;

    private final Random random;
    private final Path folder;
    private final int cells;
    /** Of the first sheet, in m. Other lengths are shares of it. */
    private final double size;
    /** In s: the time to fall about that far, which scales every speed. */
    private final double tempo;

    private final double duration;
    private final Vector3d origin;
    private final List<String> lines = new ArrayList<>();

    private RandomScene(long seed, int cells, Path folder) {
        // Neighbouring seeds would give Random nearly the same first number.
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        this.folder = folder;
        this.cells = cells;
        size = 0.01 * Math.pow(1000, random.nextDouble());
        tempo = Math.sqrt(size / GRAVITY);
        duration = Math.max(0.1, Math.min(1.5, 2 * tempo));
        origin = chance(0.15) ? new Vector3d(spread(100), spread(100), spread(10)) : new Vector3d();
    }

    /** Returns the scene file. Its meshes are beside it. The sheets have up to that many cells a side. */
    static Path write(long seed, int cells, Path folder) throws IOException {
        RandomScene scene = new RandomScene(seed, cells, folder);
        scene.compose();
        return Files.write(folder.resolve("scene.yaml"), scene.lines);
    }

    private void compose() throws IOException {
        lines.add("duration: " + Words.number(duration));
        lines.add("frame_rate: " + pick(24, 30, 60, 60, 120));
        lines.add("contact: {friction: " + pick(0.0, 0.1, 0.4, 0.4, 0.8, 1.5) + "}");
        if (chance(0.5)) lines.add("air: {wind: " + vector(speed(), speed(), 0) + "}");
        boolean pinned = chance(0.3);
        lines.add("bodies:");
        lines.add("  - {name: floor, plane: {}, position: " + at(0, 0, 0) + "}");
        int bodies = random.nextInt(3);
        for (int b = 0; b < bodies; b++) body(b, bodies, !pinned && bodies == 1 && chance(0.5));
        lines.add("cloths:");
        double height = bodies == 0 ? 0.02 : 0.62;
        for (int c = 0, sheets = pick(1, 1, 1, 2, 2, 3); c < sheets; c++) height = cloth(c, height, pinned && c == 0);
    }

    /** Each fits in a ball of radius 0.2, whose centre is 0.4 above the floor. */
    private void body(int index, int count, boolean moves) throws IOException {
        double radius = random.nextDouble(0.03, 0.1);
        String shape = switch (random.nextInt(5)) {
            case 0 -> "sphere: {radius: " + length(2 * radius) + "}";
            case 1 ->
                "box: {size: " + vector(size * 0.22, size * 2 * radius, size * random.nextDouble(0.02, 0.22)) + "}";
            case 2 -> "cylinder: {radius: " + length(radius) + ", length: " + length(0.34) + "}";
            case 3 -> "capsule: {radius: " + length(radius) + ", length: " + length(0.2) + "}";
            default -> "mesh: " + save("body" + index, RandomMeshes.rock(random, 0.2 * size));
        };
        String motion = ", motion: [{time: " + Words.number(duration * random.nextDouble(0.5, 1.5)) + ", move: "
                + vector(size * spread(0.5), size * spread(0.5), 0) + ", turn: " + vector(0, 0, spread(360)) + "}]";
        String free = ", mass: " + Words.number(Math.pow(0.2 * size, 3) * pick(30, 300, 3000));
        lines.add("  - {name: body" + index + ", " + shape + ", position: "
                + at((index - (count - 1) / 2.0) * 0.42, spread(0.15), 0.4) + ", rotation: "
                + vector(spread(180), spread(180), spread(180)) + (moves ? motion : chance(0.2) ? free : "") + "}");
    }

    /** Lies above a height, and returns the height above it. */
    private double cloth(int index, double lowest, boolean pinned) throws IOException {
        List<Library.Entry> library = Library.entries();
        String name = library.get(random.nextInt(library.size())).name();
        double width = index == 0 ? 1 : random.nextDouble(0.4, 1);
        int count = random.nextInt(Math.max(2, cells / 3), cells + 1);
        double depth = width * random.nextDouble(0.3, 1);
        double bulge = 0;
        String shape;
        switch (random.nextInt(5)) {
            case 0, 1 ->
                shape = "grid: {size: [" + length(width) + ", " + length(depth) + "], cell: "
                        + length(Math.min(depth, width / count)) + "}";
            case 2 -> shape = "disc: {radius: " + length(width / 2) + ", cell: " + length(width / count) + "}";
            case 3 -> shape = "mesh: " + save("sheet" + index, RandomMeshes.irregular(random, width * size, count));
            default -> {
                bulge = width / 5;
                shape = "mesh: " + save("sheet" + index, RandomMeshes.tube(width * size, bulge * size, count));
            }
        }
        double tilt = chance(0.4) ? 0 : spread(index == 0 ? 80 : 20);
        double reach = bulge
                + width / 2 * Math.abs(Math.sin(Math.toRadians(tilt)))
                + Material.named(name).thickness() / size;
        lines.add("  - name: sheet" + index);
        lines.add("    " + shape);
        lines.add("    material: " + name);
        lines.add("    position: " + at(spread(0.1), spread(0.1), lowest + reach));
        lines.add("    rotation: " + vector(0, tilt, spread(180)));
        if (pinned) {
            String motion = ", motion: [{time: " + Words.number(duration) + ", move: "
                    + vector(size * spread(0.2), size * spread(0.2), size * 0.2) + "}]";
            lines.add("    pins: [{vertices: " + pick("[0]", "[0, 1]", "[0, 1, 2]") + ", clamp: " + chance(0.3)
                    + (chance(0.5) ? motion : "") + "}]");
        } else if (chance(0.6)) {
            lines.add("    velocity: " + vector(speed() / 3, speed() / 3, -Math.abs(speed())));
        }
        return lowest + 2 * reach + 0.02;
    }

    private String save(String name, Mesh mesh) throws IOException {
        ObjFile.write(folder.resolve(name + ".obj"), mesh, mesh.positions());
        return "{file: " + name + ".obj}";
    }

    /** Mostly near the speed of a fall, and now and then ten times that. */
    private double speed() {
        return spread(Math.min(FASTEST, size / tempo * pick(1, 1, 3, 10)));
    }

    private String length(double share) {
        return Words.number(share * size);
    }

    /** With every digit, since a place may be 100 m out in a scene of 1 cm. */
    private String at(double x, double y, double z) {
        Vector3d place = new Vector3d(x, y, z).mul(size).add(origin);
        return "[" + place.x + ", " + place.y + ", " + place.z + "]";
    }

    private static String vector(double x, double y, double z) {
        return Words.vector(new Vector3d(x, y, z));
    }

    private double spread(double most) {
        return random.nextDouble(-most, most);
    }

    private boolean chance(double share) {
        return random.nextDouble() < share;
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
