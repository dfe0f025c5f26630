package org.muslin.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A mesh's triangles as they are simulated, and what had to change for that. Vertices never do. */
final class Repair {
    /** Three corners of the mesh's faces for each triangle. */
    final int[] corners;

    final Riders riders;
    private final List<String> changes = new ArrayList<>();

    /** None at all. */
    Repair(int[] triangleCorners) {
        corners = triangleCorners;
        riders = Riders.NONE;
    }

    /** A body keeps its slivers, which do it no harm and may open as it deforms. */
    Repair(double[] xyz, int[] triangleCorners, IntUnaryOperator vertexOf, boolean sheet) {
        int[] kept = triangleCorners;
        int[] hosts = new int[0];
        if (sheet) {
            Slivers slivers = new Slivers(xyz, distinct(kept, vertexOf, true), vertexOf);
            kept = slivers.mend();
            if (slivers.mended > 0) kept = distinct(kept, vertexOf, false);
            hosts = slivers.hosts;
            note(slivers.mended, "sliver", "merged into the triangles around");
            note(slivers.dropped, "sliver", "left out");
        }
        int[] triangles = Arrays.stream(kept).map(vertexOf).toArray();
        BitSet against = Winding.against(xyz, triangles);
        corners = kept.clone();
        for (int t = against.nextSetBit(0); t >= 0; t = against.nextSetBit(t + 1)) {
            corners[3 * t + 1] = kept[3 * t + 2];
            corners[3 * t + 2] = kept[3 * t + 1];
        }
        note(against.cardinality(), "triangle", "wound like the rest");
        riders = sheet ? Riders.of(xyz, triangles, hosts) : Riders.NONE;
        BitSet used = new BitSet();
        Arrays.stream(triangles).forEach(used::set);
        if (sheet) note(xyz.length / 3 - used.cardinality() - riders.count(), "unused point", "left in place");
    }

    private int[] distinct(int[] corners, IntUnaryOperator vertexOf, boolean noted) {
        BitSet doubled = Topology.doubled(Arrays.stream(corners).map(vertexOf).toArray());
        if (noted) note(doubled.cardinality(), "repeated triangle", "left out");
        return Topology.select(
                corners,
                IntStream.range(0, corners.length / 3)
                        .filter(t -> !doubled.get(t))
                        .toArray());
    }

    private void note(int count, String thing, String done) {
        if (count > 0) changes.add(count + " " + thing + (count == 1 ? " " : "s ") + done);
    }

    /** Such as "3 slivers merged into the triangles around, 1 triangle wound like the rest". */
    Optional<String> note() {
        return changes.isEmpty() ? Optional.empty() : Optional.of(String.join(", ", changes));
    }
}
