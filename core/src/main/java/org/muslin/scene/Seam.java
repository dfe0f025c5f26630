package org.muslin.scene;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.mesh.Geometry;

/** Stitches that draw vertices of one cloth, or of two, together, and then hold them a thickness apart. */
public sealed interface Seam {
    /** A vertex of the first cloth, one of the second, and so on, counted from 0 in the order of the output. */
    static Pairs pairs(String from, String to, int... vertices) {
        return new Pairs(from, to, Arrays.stream(vertices).boxed().toList());
    }

    static Edges between(String from, Selection fromEdge, String to, Selection toEdge) {
        return new Edges(from, fromEdge, to, toEdge);
    }

    /** The names of its cloths, which may be the same. */
    String from();

    String to();

    /** For each stitch, a vertex of each cloth's mesh. Throws {@link InputException} if it has none. */
    int[] stitches(Cloth fromCloth, Cloth toCloth);

    /** Given stitch by stitch. */
    record Pairs(String from, String to, List<Integer> vertices) implements Seam {
        public Pairs {
            vertices = List.copyOf(vertices);
            if (vertices.isEmpty() || vertices.size() % 2 != 0) {
                throw new InputException(
                        "a seam needs two vertices for each stitch, not " + vertices.size() + " in all.");
            }
        }

        @Override
        public int[] stitches(Cloth fromCloth, Cloth toCloth) {
            return IntStream.range(0, vertices.size())
                    .map(i -> (i % 2 == 0 ? fromCloth : toCloth).select(Selection.vertices(vertices.get(i)))[0])
                    .toArray();
        }
    }

    /**
     * Two edges that lie roughly side by side. They are matched centre to centre and end to end, so the longer is
     * gathered onto the shorter. Each vertex of the one with fewer gets a stitch.
     */
    record Edges(String from, Selection fromEdge, String to, Selection toEdge) implements Seam {
        /** Vertices an edge. More than that are a sheet, and not its edge. */
        private static final int MOST = 10_000;

        @Override
        public int[] stitches(Cloth fromCloth, Cloth toCloth) {
            int[][] vertices = {select(fromCloth, fromEdge), select(toCloth, toEdge)};
            Vector3d[][] places = {normalised(fromCloth, vertices[0]), normalised(toCloth, vertices[1])};
            int fewer = vertices[0].length <= vertices[1].length ? 0 : 1;
            int[] stitches = new int[2 * vertices[fewer].length];
            for (int i = 0; i < vertices[fewer].length; i++) {
                Vector3d place = places[fewer][i];
                Vector3d[] others = places[1 - fewer];
                int nearest = 0;
                for (int j = 1; j < others.length; j++) {
                    if (others[j].distanceSquared(place) < others[nearest].distanceSquared(place)) nearest = j;
                }
                stitches[2 * i + fewer] = vertices[fewer][i];
                stitches[2 * i + 1 - fewer] = vertices[1 - fewer][nearest];
            }
            return stitches;
        }

        private static int[] select(Cloth cloth, Selection edge) {
            int[] vertices = cloth.select(edge);
            if (vertices.length == 0 || vertices.length > MOST) {
                throw new InputException("a seam takes " + vertices.length + " vertices of cloth "
                        + Words.quote(cloth.name()) + ". Select one edge of it; a box is in scene coordinates.");
            }
            return vertices;
        }

        /** From the middle of the edge, over its size. */
        private static Vector3d[] normalised(Cloth cloth, int[] vertices) {
            double[] xyz = cloth.startPositions();
            Vector3d[] places = Arrays.stream(vertices)
                    .mapToObj(v -> Geometry.point(xyz, v))
                    .toArray(Vector3d[]::new);
            Vector3d low = new Vector3d(places[0]);
            Vector3d high = new Vector3d(places[0]);
            for (Vector3d place : places) {
                low.min(place);
                high.max(place);
            }
            double size = Math.max(low.distance(high), Double.MIN_NORMAL);
            Vector3d middle = low.lerp(high, 0.5);
            for (Vector3d place : places) place.sub(middle).div(size);
            return places;
        }
    }
}
