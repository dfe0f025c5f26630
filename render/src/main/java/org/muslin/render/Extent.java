package org.muslin.render;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.export.Figure;
import org.muslin.export.Frame;
import org.muslin.mesh.Bounds;

/** The box, in scene coordinates, that the camera and the shadows attend to. It changes in place, to allocate nothing. */
final class Extent {
    static final int CORNERS = 8;

    /** Half the side of the box that is shown when nothing has a size, in m. */
    private static final double FALLBACK = 0.5;

    /** In sizes of the cloths. */
    private static final double VAST = 4;

    final Vector3d min = new Vector3d(-FALLBACK);
    final Vector3d max = new Vector3d(FALLBACK);

    private final Vector3d low = new Vector3d();
    private final Vector3d high = new Vector3d();
    private final Vector3d point = new Vector3d();

    /**
     * The cloths, the places where moving bodies start, and as much of any body as is within a cloth's size of the cloths.
     * Neither a vast table nor a ball that rolls away may dwarf them.
     */
    Extent around(Frame frame) {
        boolean cloths = bound(frame, Figure.Kind.CLOTH, min, max);
        boolean bodies = bound(frame, Figure.Kind.BODY, low, high);
        if (!cloths) {
            return bodies ? set(low, high) : set(low.set(-FALLBACK), high.set(FALLBACK));
        }
        double reach = 2 * radius();
        low.max(point.set(min).sub(reach, reach, reach));
        high.min(point.set(max).add(reach, reach, reach));
        if (hasSize(low, high)) {
            min.min(low);
            max.max(high);
        }
        for (int i = 0; i < frame.figures().size(); i++) {
            Figure figure = frame.figures().get(i);
            Bounds start = figure.bounds();
            if (figure.kind() == Figure.Kind.BODY
                    && figure.moves()
                    && start.min().distance(start.max()) < VAST * reach) {
                min.min(start.min());
                max.max(start.max());
            }
        }
        return this;
    }

    private boolean bound(Frame frame, Figure.Kind kind, Vector3d least, Vector3d most) {
        least.set(Double.POSITIVE_INFINITY);
        most.set(Double.NEGATIVE_INFINITY);
        for (int figure = 0; figure < frame.figures().size(); figure++) {
            double[] xyz = frame.positions(figure);
            for (int i = 0; frame.figures().get(figure).kind() == kind && i < xyz.length; i += 3) {
                if (point.set(xyz[i], xyz[i + 1], xyz[i + 2]).isFinite()) {
                    least.min(point);
                    most.max(point);
                }
            }
        }
        return hasSize(least, most);
    }

    private static boolean hasSize(Vector3dc least, Vector3dc most) {
        return least.x() <= most.x() && least.y() <= most.y() && least.z() <= most.z() && least.distance(most) > 0;
    }

    Extent set(Vector3dc least, Vector3dc most) {
        min.set(least);
        max.set(most);
        return this;
    }

    Extent set(Extent other) {
        return set(other.min, other.max);
    }

    Extent include(Extent other) {
        min.min(other.min);
        max.max(other.max);
        return this;
    }

    Vector3d centre(Vector3d into) {
        return min.lerp(max, 0.5, into);
    }

    double radius() {
        return min.distance(max) / 2;
    }

    Vector3d corner(int bits, Vector3d into) {
        return into.set(
                ((bits & 1) == 0 ? min : max).x, ((bits & 2) == 0 ? min : max).y, ((bits & 4) == 0 ? min : max).z);
    }

    /**
     * Moves a point to <em>stage coordinates</em>, in which this box fits the unit ball. OpenGL sees nothing else, so
     * its floats are as good for a 1 cm scene 100 m from the origin as for any other.
     */
    Vector3d toStage(Vector3d moved) {
        return moved.sub(centre(point)).div(radius());
    }
}
