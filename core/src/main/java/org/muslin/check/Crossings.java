package org.muslin.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.muslin.check.Finding.Kind;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Topology;
import org.muslin.mesh.TriangleTree;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.scene.Shape;

/** Counts, exactly, where a scene's surfaces are through each other. It belongs to one thread. */
public final class Crossings {
    /** In thicknesses: a sideways shift that keeps a vertical ray off the edges of any mesh with round numbers. */
    private static final double ASIDE = 1e-3;
    /** In thicknesses: the distance under which two triangles start touching. */
    private static final double TOUCHING = 1e-3;

    /** A cloth, or a mesh body, which has no thickness. */
    private static final class Surface {
        final String name;
        final TriangleTree tree;
        final boolean closed;
        double[] xyz;

        Surface(String name, double[] xyz, int[] triangles, boolean closed) {
            this.name = name;
            this.xyz = xyz;
            this.closed = closed;
            tree = new TriangleTree(xyz, triangles);
        }
    }

    private final List<Cloth> cloths;

    /** The cloths, then the mesh bodies. */
    private final List<Surface> surfaces = new ArrayList<>();

    private final List<Crossing> atStart;
    /** Counted when first needed. */
    private final int[] excused;

    public Crossings(Scene scene) {
        List<Body> meshes = scene.bodies().stream()
                .filter(body -> body.shape() instanceof Shape.Surface)
                .toList();
        boolean any = scene.cloths().size() + meshes.size() > 1
                || scene.cloths().stream().anyMatch(Cloth::selfContact);
        cloths = any ? scene.cloths() : List.of();
        for (Cloth cloth : cloths) {
            int[] triangles = Topology.select(cloth.mesh().triangles(), cloth.soundTriangles());
            surfaces.add(new Surface(cloth.name(), cloth.startPositions(), triangles, false));
        }
        for (Body body : meshes) {
            Mesh mesh = body.shape().mesh();
            int[] triangles = Topology.distinct(mesh.triangles());
            boolean closed =
                    Topology.closed(triangles) || Topology.closed(mesh.weld().triangles());
            surfaces.add(new Surface(body.name(), body.vertices(0), triangles, closed));
        }
        atStart = count();
        excused = new int[atStart.size()];
        Arrays.fill(excused, -1);
    }

    /**
     * One for each pair of objects that contact keeps apart, clear or not: a cloth with self-contact and itself, two
     * cloths, and a cloth and a mesh body.
     */
    public List<Crossing> atStart() {
        return atStart;
    }

    /** The same pairs in the same order, with each object's vertices at the xyz given for its name. */
    public List<Crossing> at(Function<String, double[]> positions) {
        for (Surface surface : surfaces) {
            surface.xyz = positions.apply(surface.name);
            surface.tree.moveTo(surface.xyz);
        }
        return count();
    }

    /**
     * The most pairs that one entry of {@link #atStart()} may have with nothing new crossed. Triangles that start all
     * but touching have no sides for contact to keep, so they may come to cross, or cease to.
     */
    public int excused(int entry) {
        Crossing start = atStart.get(entry);
        if (start.withBody()) return start.pairs();
        if (excused[entry] < 0) {
            List<Integer> pair = Stream.of(start.cloth(), start.other())
                    .map(cloths.stream().map(Cloth::name).toList()::indexOf)
                    .toList();
            double slack = 0;
            for (int cloth : pair) {
                surfaces.get(cloth).tree.moveTo(cloths.get(cloth).startPositions());
                slack += TOUCHING * cloths.get(cloth).material().thickness() / 2;
            }
            excused[entry] = surfaces.get(pair.get(0)).tree.crossings(surfaces.get(pair.get(1)).tree, slack);
        }
        return excused[entry];
    }

    private List<Crossing> count() {
        List<Crossing> counts = new ArrayList<>();
        for (int i = 0; i < cloths.size(); i++) {
            Surface cloth = surfaces.get(i);
            for (int j = cloths.get(i).selfContact() ? i : i + 1; j < surfaces.size(); j++) {
                Surface other = surfaces.get(j);
                int buried = other.closed
                        ? buried(cloth.xyz, cloths.get(i).material().thickness(), other)
                        : 0;
                counts.add(new Crossing(
                        cloth.name, other.name, j >= cloths.size(), cloth.tree.crossings(other.tree), buried));
            }
        }
        return List.copyOf(counts);
    }

    private static int buried(double[] xyz, double thickness, Surface body) {
        return (int) IntStream.range(0, xyz.length / 3)
                .mapToObj(v -> Geometry.point(xyz, v).add(ASIDE * thickness / Math.E, ASIDE * thickness / Math.PI, 0))
                .filter(body.tree::encloses)
                .filter(point -> body.tree.nearest(point).in(body.xyz).distance(point) > thickness / 2)
                .count();
    }

    static Finding finding(Crossing start) {
        String fact =
                start.sentence(start.pairs() > 0 ? "starts through" : "starts inside") + " " + start.extent() + ". ";
        return start.withBody()
                ? new Finding(
                        Kind.CROSSED,
                        start.cloth(),
                        fact
                                + "A little is pushed out, and the run is unhealthy if any stays. Change the position or scale of one until they part.")
                : new Finding(
                        Kind.WARNING,
                        start.cloth(),
                        fact
                                + "They may come free, but what is deeply crossed stays so. If that matters, pull them apart in the mesh or the scene.");
    }
}
