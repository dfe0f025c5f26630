package org.muslin.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.backend.Tiles;
import org.muslin.cpu.CpuProcessor;
import org.muslin.mesh.Mesh;
import org.muslin.model.Edges;
import org.muslin.model.Model;
import org.muslin.model.SheetTables;
import org.muslin.model.Surface;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** The search against a test of every pair at many instants. */
class SearchTest {
    private static final double CELL = 0.01;
    private static final int INSTANTS = 8;
    /** The share of the thickness that single precision can't put in doubt. */
    private static final double SURE = 0.99;

    private final Model model = new Model(Scene.empty()
            .add(Cloth.of("large", Mesh.grid(13 * CELL, 11 * CELL, CELL)))
            .add(Cloth.of("small", Mesh.grid(4 * CELL, 5 * CELL, CELL))
                    .material("silk")
                    .position(0.013, 0.004, 0.003))
            .add(Body.mesh("plate", Mesh.grid(6 * CELL, 6 * CELL, 3, 3)).position(0.02, -0.003, -0.002)));

    private final Surface surface = new Surface(model);

    private final Vector3d[] from = new Vector3d[surface.vertexCount()];
    private final Vector3d[] to = new Vector3d[surface.vertexCount()];

    private record Key(int kind, int first, int second) {}

    private final class Searcher {
        final Keys found = new Keys();
        private final Memory memory;
        private final Search search;

        Searcher(Backend backend) {
            memory = new Memory(backend)
                    .load(SheetTables.constants(model, false))
                    .scope()
                    .load(new Tables().size(Domain.VERTEX, surface.vertexCount()));
            search = new Search(surface, memory, backend);
        }

        Keys run(float[] searched) {
            memory.column(Column.SEARCHED).write(searched, searched.length);
            search.bodiesMove();
            search.run(found, null);
            return found;
        }
    }

    /** A sheet rolled one and a quarter times, whose every neighbourhood is flat. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void listsEveryContactOfARollThatTightens(int seed) {
        Random random = new Random(seed);
        assertComplete(
                p -> roll(p, 0.03).add(noise(random, 0.01 * CELL)),
                p -> roll(p, -0.03).add(noise(random, 0.01 * CELL)));
    }

    private static Vector3d roll(Vector3d point, double pitch) {
        double radius = 1.65 * CELL + pitch * point.x - point.z;
        return point.set(
                radius * Math.sin(point.x / (1.65 * CELL)), point.y, radius * Math.cos(point.x / (1.65 * CELL)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void listsEveryContactOfACrumpledSheet(int seed) {
        Random random = new Random(seed);
        assertComplete(p -> p.add(noise(random, 0.3 * seed * CELL)), p -> p.add(noise(random, 0.3 * seed * CELL)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void listsEveryContactOfAFoldThatCloses(int seed) {
        Random random = new Random(seed);
        Vector3d crease = noise(random, 1).mul(1, 1, 0).normalize();
        assertComplete(
                p -> fold(p, crease, 2.9).add(noise(random, 0.05 * CELL)),
                p -> fold(p, crease, 3.2).add(noise(random, 0.05 * CELL)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void listsEveryContactOfSheetsThatFlyAndTurn(int seed) {
        Random random = new Random(seed);
        Vector3d travel = noise(random, 1);
        assertComplete(
                p -> p.add(noise(random, 0.1 * CELL)),
                p -> p.mul(1, 1, -1).rotateX(0.3 * seed).add(travel).add(noise(random, 0.2 * CELL)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aSearchAfterSomeVerticesMoveListsWhatAFreshOneDoes(int seed) {
        Random random = new Random(seed);
        float[] searched = new float[Tiles.count(from.length) * Tiles.SIZE * Column.SEARCHED.width()];
        try (Backend backend = new CpuProcessor(2).open()) {
            Searcher kept = new Searcher(backend);
            for (int round = 0; round < 6; round++) {
                for (int v = 0; v < from.length; v++) {
                    if (round > 0 && random.nextInt(40) > 0) continue;
                    for (int i = 0; i < 6; i++) {
                        double value = surface.origin(v).get(i % 3) + 0.15 * CELL * random.nextGaussian();
                        searched[Tiles.index(Column.SEARCHED, v, i)] = (float) value;
                    }
                    searched[Tiles.index(Column.SEARCHED, v, 6)] = (float) (0.2 * CELL * random.nextDouble());
                }
                Keys found = kept.run(searched);
                Keys fresh = new Searcher(backend).run(searched);
                assertThat(found.count()).isGreaterThan(50);
                assertThat(found.same(fresh)).as("round " + round).isTrue();
            }
        }
    }

    private static Vector3d noise(Random random, double size) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).mul(size);
    }

    private static Vector3d fold(Vector3d point, Vector3d crease, double angle) {
        return point.x * crease.y > point.y * crease.x ? point.rotateAxis(angle, crease.x, crease.y, 0) : point;
    }

    private void assertComplete(UnaryOperator<Vector3d> start, UnaryOperator<Vector3d> end) {
        float[] searched = new float[Tiles.count(from.length) * Tiles.SIZE * Column.SEARCHED.width()];
        for (int v = 0; v < from.length; v++) {
            from[v] = start.apply(surface.origin(v));
            to[v] = end.apply(surface.origin(v));
            for (int axis = 0; axis < 3; axis++) {
                searched[Tiles.index(Column.SEARCHED, v, axis)] = (float) from[v].get(axis);
                searched[Tiles.index(Column.SEARCHED, v, 3 + axis)] = (float) to[v].get(axis);
            }
        }

        Keys found;
        try (Backend backend = new CpuProcessor(2).open()) {
            found = new Searcher(backend).run(searched);
        }
        Set<Key> listed = new HashSet<>();
        for (int i = 0; i < found.count(); i++) listed.add(key(found.kind(i), found.first(i), found.second(i)));
        assertThat(listed).as("each pair once").hasSize(found.count());

        List<Key> touching = bruteForce();
        assertThat(touching).hasSizeGreaterThan(50);
        touching.removeIf(listed::contains);
        assertThat(touching).as("missed").isEmpty();
    }

    private static Key key(int kind, int first, int second) {
        return kind == Keys.EDGE_EDGE && first > second ? new Key(kind, second, first) : new Key(kind, first, second);
    }

    private int[] corners(int triangle) {
        return IntStream.range(0, 3).map(k -> surface.corner(triangle, k)).toArray();
    }

    private List<Key> bruteForce() {
        List<Key> keys = new ArrayList<>();
        for (int t = 0; t < surface.triangleCount(); t++) {
            for (int v = 0; v < from.length; v++) {
                if (touches(new int[] {v}, corners(t))) keys.add(key(Keys.VERTEX_FACE, v, t));
            }
        }
        Edges edges = surface.edges();
        for (int e = 0; e < edges.count(); e++) {
            for (int f = 0; f < e; f++) {
                if (touches(new int[] {edges.from(e), edges.to(e)}, new int[] {edges.from(f), edges.to(f)})) {
                    keys.add(key(Keys.EDGE_EDGE, e, f));
                }
            }
        }
        return keys;
    }

    /** A pair in one fan whose normals agree is excused for being near, but never for crossing. */
    private boolean touches(int[] one, int[] other) {
        if (!surface.collide(surface.objectOf(one[0]), surface.objectOf(other[0]))) return false;
        for (int a : one) {
            for (int b : other) if (a == b) return false;
        }
        double thickness = SURE * (surface.radius(one[0]) + surface.radius(other[0]));
        boolean near = false;
        Gap before = null;
        for (int i = 0; i <= INSTANTS; i++) {
            Gap gap = gap(one, other, (double) i / INSTANTS);
            if (before != null && gap.crossedSince(before)) return true;
            near |= gap.distance < thickness;
            before = gap;
        }
        return near && IntStream.range(0, from.length).noneMatch(v -> inFan(v, one) && inFan(v, other) && flat(v));
    }

    /** Normals within 53 degrees of an axis are within 107 of each other. */
    private boolean flat(int centre) {
        List<Vector3d> normals = IntStream.range(0, surface.triangleCount())
                .filter(t -> has(t, centre))
                .mapToObj(this::corners)
                .flatMap(c -> IntStream.of(0, 1)
                        .mapToObj(time -> apart(c[1], c[0], time).cross(apart(c[2], c[0], time))))
                .toList();
        return normals.stream().allMatch(a -> normals.stream().allMatch(b -> a.angle(b) < Math.toRadians(107)));
    }

    private boolean inFan(int centre, int[] primitive) {
        return IntStream.range(0, surface.triangleCount())
                .anyMatch(t -> has(t, centre) && Arrays.stream(primitive).allMatch(v -> has(t, v)));
    }

    private boolean has(int triangle, int vertex) {
        return surface.corner(triangle, 0) == vertex
                || surface.corner(triangle, 1) == vertex
                || surface.corner(triangle, 2) == vertex;
    }

    /** The height is signed, and {@code over} says whether the primitives overlap when seen along the normal. */
    private record Gap(Vector3d normal, double height, boolean over, double distance) {
        /** The height also changes sign when edges turn through parallel, which flips the normal. */
        boolean crossedSince(Gap before) {
            return over && before.over && height * before.height < 0 && normal.dot(before.normal) > 0.5;
        }
    }

    /** The differences between two primitives' points fill a triangle or a parallelogram. */
    private Gap gap(int[] one, int[] other, double time) {
        Vector3d[] rim = one.length == 1
                ? new Vector3d[] {
                    apart(one[0], other[0], time), apart(one[0], other[1], time), apart(one[0], other[2], time)
                }
                : new Vector3d[] {
                    apart(one[0], other[0], time), apart(one[1], other[0], time),
                    apart(one[1], other[1], time), apart(one[0], other[1], time)
                };
        Vector3d normal = new Vector3d(rim[1])
                .sub(rim[0])
                .cross(new Vector3d(rim[2]).sub(rim[0]))
                .normalize();
        boolean over = true;
        double distance = Double.POSITIVE_INFINITY;
        for (int k = 0; k < rim.length; k++) {
            Vector3d side = new Vector3d(rim[(k + 1) % rim.length]).sub(rim[k]);
            over &= new Vector3d(rim[k]).cross(side).dot(normal) > 0;
            double along = Math.max(0, Math.min(1, -rim[k].dot(side) / side.lengthSquared()));
            distance = Math.min(distance, side.mul(along).add(rim[k]).length());
        }
        double height = normal.dot(rim[0]);
        return new Gap(normal, height, over, over ? Math.abs(height) : distance);
    }

    private Vector3d apart(int a, int b, double time) {
        return new Vector3d(from[a]).sub(from[b]).mul(1 - time).fma(time, to[a]).fma(-time, to[b]);
    }
}
