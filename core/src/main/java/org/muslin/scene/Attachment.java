package org.muslin.scene;

import java.util.Arrays;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.mesh.Geometry;

/**
 * A spring's end, found in its scene.
 *
 * @param object its place in the scene's list of that kind
 * @param vertex of a cloth's mesh or of a strand
 * @param start in scene coordinates
 * @param mass in kg, of what a pull there has to move: all of a cloth or a strand. Infinite for what isn't free.
 */
public record Attachment(Kind kind, int object, int vertex, Vector3dc start, double mass) {
    public enum Kind {
        POINT,
        BODY,
        CLOTH,
        STRAND
    }

    public static Attachment of(Scene scene, Spring.End end) {
        if (end.object().isEmpty()) {
            return new Attachment(Kind.POINT, -1, -1, end.at().orElseThrow(), Double.POSITIVE_INFINITY);
        }
        String name = end.object().get();
        int index = scene.indexOf(name);
        int cloths = scene.cloths().size();
        int bodies = scene.bodies().size();
        if (index < cloths) {
            Cloth cloth = scene.cloths().get(index);
            int vertex = end.vertex().isPresent()
                    ? cloth.select(Selection.vertices(end.vertex().getAsInt()))[0]
                    : -1;
            double area = Geometry.area(cloth.restPositions(), cloth.mesh().triangles());
            double mass = area * cloth.material().arealDensity();
            return onVertex(Kind.CLOTH, index, end, vertex, cloth.startPositions(), mass);
        }
        if (index >= cloths + bodies) {
            Strand strand = scene.strands().get(index - cloths - bodies);
            int vertex = end.vertex().isPresent()
                    ? strand.select(Selection.vertices(end.vertex().getAsInt()))[0]
                    : -1;
            return onVertex(Kind.STRAND, index - cloths - bodies, end, vertex, strand.points(), strand.mass());
        }
        if (end.vertex().isPresent()) {
            throw new InputException("vertex is for a cloth or a strand. On body " + Words.quote(name) + ", use at.");
        }
        Body body = scene.bodies().get(index - cloths);
        return new Attachment(Kind.BODY, index - cloths, -1, end.at().orElseGet(body::startCentre), body.mass());
    }

    private static Attachment onVertex(Kind kind, int object, Spring.End end, int given, double[] xyz, double mass) {
        int vertex = given >= 0
                ? given
                : nearest(
                        xyz,
                        end.at()
                                .orElseThrow(() -> new InputException("a spring's end on "
                                        + Words.quote(end.object().orElseThrow())
                                        + " needs a vertex, or at to pick the nearest.")));
        return new Attachment(kind, object, vertex, Geometry.point(xyz, vertex), mass);
    }

    /** The vertex that is nearest to a place. */
    public static int nearest(double[] xyz, Vector3dc place) {
        double[] distances = new double[xyz.length / 3];
        Arrays.setAll(distances, v -> place.distanceSquared(xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2]));
        int best = 0;
        for (int v = 1; v < distances.length; v++) best = distances[v] < distances[best] ? v : best;
        return best;
    }

    /** The mass that a spring between the two moves. */
    public double reducedMass(Attachment other) {
        return 1 / (1 / mass + 1 / other.mass);
    }
}
