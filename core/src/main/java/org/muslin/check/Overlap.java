package org.muslin.check;

import java.util.BitSet;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Shape;

/** Finds how deep a cloth starts in a body. Faces count too, since a thin rod can pierce one between its vertices. */
final class Overlap {
    /** An overlap under this share of half the thickness is a rounded position, not a mistake. */
    private static final double HARMLESS = 0.1;

    /** Halvings of a triangle, which find a depth to a thousandth of its size. */
    private static final int LEVELS = 10;

    private final Shape shape;

    /** In m: a search is not worth refining for less. */
    private final double precision;

    /** The least signed distance from the mid-surface so far. It starts at the largest that is of interest. */
    private double least;

    private Overlap(Shape shape, double halfThickness) {
        this.shape = shape;
        precision = HARMLESS * halfThickness;
        least = halfThickness;
    }

    static void check(Survey survey, List<Body> bodies) {
        double half = survey.material.thickness() / 2;
        for (Body body : bodies) {
            if (body.shape() instanceof Shape.Surface) {
                continue;
            }
            double depth = half - new Overlap(body.shape(), half).leastDistance(survey, body);
            String where = Words.length(depth) + " inside body " + Words.quote(body.name());
            if (depth > 2 * half) {
                survey.add(Kind.INSIDE, "starts " + where + ". Change the position or size of one until they part.");
            } else if (depth > HARMLESS * half) {
                survey.add(
                        Kind.WARNING,
                        "starts with its surface " + where + ". Its vertices are its mid-surface, so place them "
                                + Words.length(half) + " clear.");
            }
        }
    }

    /** Pins that follow a body may hold a hem inside it. */
    private static BitSet pinnedTo(Body body, Cloth cloth) {
        BitSet vertices = new BitSet();
        for (Pin pin : cloth.pins()) {
            if (pin.follow().filter(body.name()::equals).isEmpty()) continue;
            for (int vertex : cloth.select(pin.selection())) vertices.set(vertex);
        }
        return vertices;
    }

    private double leastDistance(Survey survey, Body body) {
        Vector3d place = new Vector3d();
        Quaterniond toBody = new Quaterniond();
        body.pose(0, place, toBody);
        toBody.conjugate();
        Vector3d[] corners = new Vector3d[3];
        BitSet hem = pinnedTo(body, survey.cloth);
        // The first pass, over corners alone, gives the second a bound that spares it most triangles.
        for (int levels : new int[] {0, LEVELS}) {
            for (int t = 0; t < survey.triangles.length; t += 3) {
                if (hem.get(survey.triangles[t])
                        || hem.get(survey.triangles[t + 1])
                        || hem.get(survey.triangles[t + 2])) continue;
                for (int i = 0; i < 3; i++) {
                    corners[i] = Geometry.point(survey.xyz, survey.triangles[t + i])
                            .sub(place)
                            .rotate(toBody);
                    least = Math.min(least, distance(corners[i]));
                }
                search(corners[0], corners[1], corners[2], levels);
            }
        }
        return least;
    }

    private void search(Vector3dc a, Vector3dc b, Vector3dc c, int levels) {
        if (levels == 0) {
            return;
        }
        Vector3d centre = new Vector3d(a).add(b).add(c).div(3);
        double atCentre = distance(centre);
        least = Math.min(least, atCentre);
        double reach = Math.max(centre.distance(a), Math.max(centre.distance(b), centre.distance(c)));
        // A depth is wanted to a few percent, which ends the search early in a deep overlap.
        double worthFinding = least - Math.max(precision, -0.02 * least);
        if (atCentre - reach >= worthFinding) {
            return;
        }
        // A convex shape's distance lies above its tangent plane, which is least at a corner.
        Vector3dc slope = gradient(centre, 1e-4 * reach);
        double fall = Math.min(slope.dot(a), Math.min(slope.dot(b), slope.dot(c))) - slope.dot(centre);
        if (atCentre + fall < worthFinding) {
            Vector3dc ab = new Vector3d(a).lerp(b, 0.5);
            Vector3dc bc = new Vector3d(b).lerp(c, 0.5);
            Vector3dc ca = new Vector3d(c).lerp(a, 0.5);
            search(ab, bc, ca, levels - 1);
            search(a, ab, ca, levels - 1);
            search(b, bc, ab, levels - 1);
            search(c, ca, bc, levels - 1);
        }
    }

    private Vector3dc gradient(Vector3dc point, double step) {
        Vector3d gradient = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            Vector3dc offset = new Vector3d().setComponent(axis, step);
            double rise = distance(new Vector3d(point).add(offset)) - distance(new Vector3d(point).sub(offset));
            gradient.setComponent(axis, rise / (2 * step));
        }
        return gradient;
    }

    /** Signed, in the body's frame, and negative inside. */
    private double distance(Vector3dc p) {
        if (shape instanceof Shape.Sphere sphere) {
            return p.length() - sphere.radius();
        }
        if (shape instanceof Shape.Capsule capsule) {
            double along = Math.max(0, Math.abs(p.z()) - capsule.length() / 2);
            return Vector3d.length(p.x(), p.y(), along) - capsule.radius();
        }
        if (shape instanceof Shape.Cylinder cylinder) {
            double radial = Vector3d.length(p.x(), p.y(), 0) - cylinder.radius();
            return pastSides(radial, Math.abs(p.z()) - cylinder.length() / 2, Double.NEGATIVE_INFINITY);
        }
        if (shape instanceof Shape.Box box) {
            Vector3dc past = new Vector3d(p).absolute().fma(-0.5, box.size());
            return pastSides(past.x(), past.y(), past.z());
        }
        return p.z();
    }

    /** From how far a point is past each of three sides that meet square. */
    private static double pastSides(double x, double y, double z) {
        double outside = Vector3d.length(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0));
        return outside + Math.min(0, Math.max(x, Math.max(y, z)));
    }
}
