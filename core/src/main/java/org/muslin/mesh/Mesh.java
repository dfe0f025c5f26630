package org.muslin.mesh;

import java.nio.file.Path;
import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/**
 * An immutable triangle mesh. Arrays come out as copies, so fetch them once, outside a loop.
 *
 * <p>Output keeps a file's own vertices and {@link #faces() faces}. Those <em>written</em> vertices are the mesh's
 * vertices, unless {@link #weld()} has joined some of them.
 */
public final class Mesh {
    private final double[] positions;
    private final Faces faces;
    private final int[] vertexOfWritten;
    private final int[] triangleCorners;
    private final Remembered triangles = new Remembered();
    private final Optional<String> file;
    private final Origin origin;
    private final Optional<Repaired> repaired;

    /** How these triangles came from those of another mesh with the same vertices. */
    private record Repaired(Mesh from, Repair repair, boolean sheet) {}

    private Mesh(Mesh from, Repair repair, boolean sheet) {
        positions = from.positions;
        faces = from.faces;
        vertexOfWritten = from.vertexOfWritten;
        triangleCorners = repair.corners;
        file = from.file;
        origin = from.origin;
        repaired = Optional.of(new Repaired(from, repair, sheet));
    }

    private Mesh(
            double[] positions,
            Faces faces,
            int[] vertexOfWritten,
            int[] corners,
            Optional<String> file,
            Origin origin) {
        Arrays.stream(positions).forEach(x -> Require.finite("a vertex's position", x));
        this.positions = positions;
        this.faces = faces;
        this.vertexOfWritten = vertexOfWritten;
        this.file = file;
        this.origin = origin;
        repaired = Optional.empty();
        // A triangle that names a vertex twice is a line, and would give that vertex an edge to itself.
        IntStream.Builder kept = IntStream.builder();
        for (int i = 0; i < corners.length; i += 3) {
            int a = vertexOfWritten[faces.vertex(corners[i])];
            int b = vertexOfWritten[faces.vertex(corners[i + 1])];
            int c = vertexOfWritten[faces.vertex(corners[i + 2])];
            if (a != b && b != c && c != a) {
                kept.add(corners[i]).add(corners[i + 1]).add(corners[i + 2]);
            }
        }
        this.triangleCorners = kept.build().toArray();
        if (triangleCorners.length == 0) {
            throw new InputException("the mesh has no face with three different vertices.");
        }
    }

    /** Takes the positions over. */
    static Mesh of(double[] positions, Faces faces, Optional<String> file) {
        int[] same = IntStream.range(0, positions.length / 3).toArray();
        return new Mesh(positions, faces, same, Triangulation.of(positions, faces), file, new Origin(same.length));
    }

    /** From xyz positions and three vertices a triangle, counted from 0. */
    public static Mesh of(double[] positions, int[] triangles) {
        if (positions.length % 3 != 0 || triangles.length % 3 != 0) {
            throw new InputException("a mesh needs three numbers a vertex and three vertices a triangle.");
        }
        for (int vertex : triangles) {
            requireVertex(vertex, positions.length / 3);
        }
        return of(positions.clone(), Faces.ofTriangles(triangles.clone(), new double[0]), Optional.empty());
    }

    /** From an OBJ, STL, PLY or glTF file, in the file's own units and axes. All but OBJ are welded. */
    public static Mesh read(Path file) {
        return MeshFile.read(file, false);
    }

    /** The same, but an animated glTF is taken at its start, and not refused. {@link Frames#played} has the rest. */
    public static Mesh readStart(Path file) {
        return MeshFile.read(file, true);
    }

    /** A rectangle centred in the xy-plane, with that many vertices along x and y. The x index runs fastest. */
    public static Mesh grid(double width, double depth, int columns, int rows) {
        return Sheets.grid(width, depth, columns, rows);
    }

    /** A grid of round(size / cell) cells along each side. */
    public static Mesh grid(double width, double depth, double cell) {
        return Sheets.grid(width, depth, cell);
    }

    /** A disc centred in the xy-plane: vertex 0, then rings about a cell apart. */
    public static Mesh disc(double radius, double cell) {
        return Sheets.disc(radius, cell);
    }

    /**
     * As a cloth simulates it: with slivers merged into their neighbours, repeated triangles left out, and all wound
     * alike. The vertices and the {@link #faces() faces} stay as they are.
     */
    public Mesh asSheet() {
        return repair(true);
    }

    /** With the triangles of each piece all wound alike. */
    public Mesh asBody() {
        return repair(false);
    }

    private Mesh repair(boolean sheet) {
        if (repaired.filter(done -> done.sheet == sheet).isPresent()) {
            return this;
        }
        Mesh from = plain();
        IntUnaryOperator vertexOf = corner -> vertexOfWritten[faces.vertex(corner)];
        return new Mesh(from, new Repair(positions, from.triangleCorners, vertexOf, sheet), sheet);
    }

    /** Whatever makes another mesh of this one starts from before its repair. */
    private Mesh plain() {
        return repaired.map(Repaired::from).orElse(this);
    }

    /** What {@link #asSheet()} or {@link #asBody()} changed, as a clause. */
    public Optional<String> repairs() {
        return repaired.flatMap(done -> done.repair.note());
    }

    /** The vertices that {@link #asSheet()} took out of the triangles. */
    public Riders riders() {
        return repaired.isPresent() ? repaired.get().repair.riders : Riders.NONE;
    }

    /** For a sheet that was made without fault, and may be too large to look through for nothing. */
    Mesh flawless() {
        return new Mesh(this, new Repair(triangleCorners), true);
    }

    public Mesh scale(double factor) {
        Require.positive("scale", factor);
        double[] scaled = Arrays.stream(positions).map(x -> x * factor).toArray();
        return new Mesh(
                scaled,
                faces,
                vertexOfWritten,
                plain().triangleCorners,
                file,
                origin.then(new Matrix3d().scaling(factor)));
    }

    /** Stands up a mesh that was modelled with y up: (x, y, z) becomes (x, -z, y). */
    public Mesh yUp() {
        double[] turned = positions.clone();
        for (int i = 0; i < turned.length; i += 3) {
            turned[i + 1] = 0 - positions[i + 2];
            turned[i + 2] = positions[i + 1];
        }
        Origin stood = origin.then(new Matrix3d(1, 0, 0, 0, 0, 1, 0, -1, 0));
        return new Mesh(turned, faces, vertexOfWritten, plain().triangleCorners, file, stood);
    }

    /** Joins vertices that lie at exactly the same place. Output still has every one of them. */
    public Mesh weld() {
        Map<Vector3d, Integer> places = new HashMap<>();
        double[] welded = new double[positions.length];
        int[] joined = new int[vertexCount()];
        for (int v = 0; v < joined.length; v++) {
            // Adding zero turns -0.0 into 0.0, which equals() would tell apart.
            Vector3d place = Geometry.point(positions, v).add(0, 0, 0);
            joined[v] = places.computeIfAbsent(place, unseen -> places.size());
            Geometry.put(welded, joined[v], place);
        }
        int[] written = Arrays.stream(vertexOfWritten).map(v -> joined[v]).toArray();
        return new Mesh(
                Arrays.copyOf(welded, 3 * places.size()), faces, written, plain().triangleCorners, file, origin);
    }

    /** Parts the vertices that were welded, so that they are the file's own again. */
    public Mesh unweld() {
        double[] own = new double[3 * vertexOfWritten.length];
        Arrays.setAll(own, i -> positions[3 * vertexOfWritten[i / 3] + i % 3]);
        int[] same = IntStream.range(0, vertexOfWritten.length).toArray();
        return new Mesh(own, faces, same, plain().triangleCorners, file, origin);
    }

    /** One group's faces alone, with their vertices in the file's order. */
    public Mesh group(String name) {
        int[] polygons = polygonsOf(name);
        Mesh part = Groups.extract(this, polygons);
        Origin cut = origin.keeping(
                Groups.corners(faces, polygons).map(faces::vertex).sorted().distinct());
        return new Mesh(part.positions, part.faces, part.vertexOfWritten, part.triangleCorners, file, cut);
    }

    /** The xyz of this mesh's vertices in another file of the same model: cut, welded, scaled and stood up as it was. */
    public double[] readShape(Path other) {
        return origin.conform(other.toString(), MeshFile.positions(other), this);
    }

    Origin origin() {
        return origin;
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return triangleCorners.length / 3;
    }

    /** The x, y and z of each vertex. */
    public double[] positions() {
        return positions.clone();
    }

    /** Three vertices for each triangle. */
    public int[] triangles() {
        return triangles.get(() -> Arrays.stream(triangleCorners)
                .map(corner -> vertexOfWritten[faces.vertex(corner)])
                .toArray());
    }

    /** For each entry of {@link #triangles()}, its UV in {@link #faces()}, or -1. */
    public int[] triangleUvs() {
        return Arrays.stream(triangleCorners).map(faces::uv).toArray();
    }

    public Faces faces() {
        return faces;
    }

    /** Two different vertices for each segment of an OBJ's {@code l} lines, as modelling tools write seams. */
    public int[] looseEdges() {
        int[] ends = Arrays.stream(faces.lines())
                .map(v -> riders().host(vertexOfWritten[v]))
                .toArray();
        return IntStream.range(0, ends.length)
                .filter(i -> ends[i] != ends[i ^ 1])
                .map(i -> ends[i])
                .toArray();
    }

    /** The picture of the OBJ material that most polygons have, if that file is there. The UVs place it. */
    public Optional<Path> texture() {
        Map<Optional<Path>, Integer> counts = new LinkedHashMap<>();
        for (int p = 0; p < faces.count(); p++) {
            counts.merge(faces.part(p).texture(), 1, Integer::sum);
        }
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue())
                .getKey()
                .filter(any -> faces.uvCount() > 0);
    }

    public int writtenVertexCount() {
        return vertexOfWritten.length;
    }

    public int vertexOfWritten(int written) {
        requireVertex(written, vertexOfWritten.length);
        return vertexOfWritten[written];
    }

    /** The name of the file that the mesh came from. */
    public Optional<String> file() {
        return file;
    }

    public Set<String> groups() {
        Set<String> names = new LinkedHashSet<>();
        for (int p = 0; p < faces.count(); p++) {
            names.addAll(faces.groups(p));
        }
        return names;
    }

    /** The vertices of a group's faces, sorted and distinct. */
    public int[] verticesOf(String group) {
        BitSet vertices = new BitSet();
        Groups.corners(faces, polygonsOf(group)).forEach(corner -> vertices.set(vertexOfWritten[faces.vertex(corner)]));
        return vertices.stream().toArray();
    }

    private int[] polygonsOf(String group) {
        // macOS and its tools write an accent as a character of its own.
        String name = groups().stream()
                .filter(each -> Normalizer.normalize(each, Form.NFC).equals(Normalizer.normalize(group, Form.NFC)))
                .findFirst()
                .orElse(group);
        int[] polygons = IntStream.range(0, faces.count())
                .filter(p -> faces.groups(p).contains(name))
                .toArray();
        if (polygons.length == 0) {
            Set<String> names = groups();
            throw new InputException(file.orElse("the mesh") + " has no group " + Words.quote(group) + ". "
                    + (names.isEmpty()
                            ? "It has no groups at all."
                            : "The nearest is " + Words.quote(Words.nearest(group, names)) + "."));
        }
        return polygons;
    }

    static void requireVertex(int vertex, int count) {
        if (vertex < 0 || vertex >= count) {
            throw new InputException(
                    "there is no vertex " + vertex + ". The mesh's vertices run from 0 to " + (count - 1) + ".");
        }
    }
}
