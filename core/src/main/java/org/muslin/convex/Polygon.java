package org.muslin.convex;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A point, a segment, or a flat convex polygon with its corners in order. */
final class Polygon {
    /** Two caps of a cylinder, one clipped by the other, with room to spare. */
    static final int MOST_CORNERS = 4 * Drum.CORNERS;

    Vector3d[] corners = points();
    int count;
    /** Of a polygon, to either side. */
    final Vector3d normal = new Vector3d();

    private Vector3d[] spare = points();

    private static Vector3d[] points() {
        Vector3d[] points = new Vector3d[MOST_CORNERS];
        Arrays.setAll(points, i -> new Vector3d());
        return points;
    }

    Vector3d add() {
        return corners[count++];
    }

    /** Keeps what is on the side of a plane that {@code inward} points to, or outside by under {@code slack}. */
    void clip(Vector3dc through, Vector3dc inward, double slack) {
        double level = inward.dot(through) - slack;
        int kept = 0;
        for (int i = 0; i < count && kept + 2 <= MOST_CORNERS; i++) {
            Vector3d next = corners[(i + 1) % count];
            double here = inward.dot(corners[i]) - level;
            double there = inward.dot(next) - level;
            if (here >= 0) spare[kept++].set(corners[i]);
            boolean closesSegment = count == 2 && i == 1;
            if (here < 0 != there < 0 && !closesSegment) corners[i].lerp(next, here / (here - there), spare[kept++]);
        }
        Vector3d[] clipped = spare;
        spare = corners;
        corners = clipped;
        count = kept;
    }
}
