package org.muslin.scene;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.muslin.mesh.Geometry;

/**
 * A thread between two vertices, each given by its cloth's place in the scene and its own in that cloth's mesh.
 *
 * @param start its length at the start, in m
 * @param length its length once it is drawn tight: half of each cloth's thickness, where contact keeps them
 */
public record Stitch(int fromCloth, int from, int toCloth, int to, double start, double length) {
    /** A stitch that starts within this many times its length needs no sewing. */
    private static final double CLOSED = 3;

    /** Those of the scene's seams and of its meshes' loose edges, once each. */
    public static List<Stitch> of(Scene scene) {
        Set<Stitch> stitches = new LinkedHashSet<>();
        for (Seam seam : scene.seams()) {
            int[] ends = seam.stitches(scene.cloth(seam.from()), scene.cloth(seam.to()));
            add(stitches, scene, scene.indexOf(seam.from()), scene.indexOf(seam.to()), ends);
        }
        for (int c = 0; c < scene.cloths().size(); c++) {
            Cloth cloth = scene.cloths().get(c);
            if (cloth.sewsLooseEdges()) add(stitches, scene, c, c, cloth.mesh().looseEdges());
        }
        return List.copyOf(stitches);
    }

    /** A line along a face's own edge, or to a vertex that is in no face, sews nothing. */
    private static void add(Set<Stitch> stitches, Scene scene, int first, int second, int[] ends) {
        if (ends.length == 0) return;
        Cloth[] cloths = {scene.cloths().get(first), scene.cloths().get(second)};
        double[][] xyz = {cloths[0].startPositions(), cloths[1].startPositions()};
        long[][] sides = {sides(cloths[0]), sides(cloths[1])};
        double length = (cloths[0].material().thickness() + cloths[1].material().thickness()) / 2;
        for (int i = 0; i < ends.length; i += 2) {
            int a = ends[i];
            int b = ends[i + 1];
            if (!has(sides[0], a, a) || !has(sides[1], b, b)) continue;
            if (first == second && (a == b || has(sides[0], a, b) || has(sides[0], b, a))) continue;
            double start = Geometry.point(xyz[0], a).distance(Geometry.point(xyz[1], b));
            if (!stitches.contains(new Stitch(second, b, first, a, start, length))) {
                stitches.add(new Stitch(first, a, second, b, start, length));
            }
        }
    }

    /** Each corner of a simulated triangle, paired with itself and with the next. Sorted. */
    private static long[] sides(Cloth cloth) {
        int[] corners = cloth.mesh().triangles();
        return IntStream.of(cloth.soundTriangles())
                .flatMap(t -> IntStream.range(6 * t, 6 * t + 6))
                .mapToLong(i -> key(corners[i / 2], corners[i / 6 * 3 + (i / 2 + i % 2) % 3]))
                .sorted()
                .toArray();
    }

    private static long key(int a, int b) {
        return ((long) a << Integer.SIZE) | b;
    }

    private static boolean has(long[] sides, int a, int b) {
        return Arrays.binarySearch(sides, key(a, b)) >= 0;
    }

    public boolean open() {
        return start > CLOSED * length;
    }

    public boolean holds(int cloth) {
        return fromCloth == cloth || toCloth == cloth;
    }
}
