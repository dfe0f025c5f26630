package org.muslin.convex;

import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.scene.Shape;

/** A body's shape as a tree of convex pieces, where it is in the scene now. The root is node 0. */
public sealed interface Hull permits Hull.Convex, Facets {
    static Hull of(Shape shape) {
        if (shape instanceof Shape.Surface surface) return new Facets(surface.mesh());
        if (shape instanceof Shape.Sphere s) return new Convex(new Simplex(1, s.radius()), 0, 2 * s.radius());
        if (shape instanceof Shape.Capsule c) {
            return new Convex(new Simplex(c.length() > 0 ? 2 : 1, c.radius()), c.length() / 2, 2 * c.radius());
        }
        if (shape instanceof Shape.Cylinder c) {
            return new Convex(new Drum(c.radius(), c.length()), 0, Math.min(2 * c.radius(), c.length()));
        }
        if (shape instanceof Shape.Box b) {
            return new Convex(new Block(b.size()), 0, b.size().get(b.size().minComponent()));
        }
        return new Convex(new HalfSpace(), 0, Double.POSITIVE_INFINITY);
    }

    void place(Vector3dc position, Quaterniondc orientation);

    /** Its least extent, in m. An open mesh has none to speak of, and gives its size. */
    double thickness();

    boolean leaf(int node);

    /** A node's second child. Its first is the next node. */
    int second(int node);

    /** Of a sphere around the node. */
    Vector3d centre(int node, Vector3d result);

    double radius(int node);

    /** Valid until the next call. */
    Piece piece(int leaf);

    /** Whether the leaf, and not a neighbour, is the furthest part of the surface there in a unit direction. */
    boolean leads(int leaf, Vector3dc toward);

    /** One piece. {@code half} is half the length of a capsule's core. */
    record Convex(Piece whole, double half, double thickness) implements Hull {
        public Convex {
            whole.reach = Math.max(whole.reach, half + whole.radius);
        }

        @Override
        public void place(Vector3dc position, Quaterniondc orientation) {
            if (whole instanceof Oriented oriented) oriented.place(position, orientation);
            if (whole instanceof Simplex core) {
                orientation.transform(0, 0, -half, core.corner(0)).add(position);
                orientation.transform(0, 0, half, core.corner(1)).add(position);
                core.moved();
            }
        }

        @Override
        public boolean leaf(int node) {
            return true;
        }

        @Override
        public int second(int node) {
            return node;
        }

        @Override
        public Vector3d centre(int node, Vector3d result) {
            return result.set(whole.centre);
        }

        @Override
        public double radius(int node) {
            return whole.reach;
        }

        @Override
        public Piece piece(int leaf) {
            return whole;
        }

        @Override
        public boolean leads(int leaf, Vector3dc toward) {
            return true;
        }
    }
}
