package org.muslin.rigid;

import org.joml.Vector3d;
import org.muslin.convex.Manifold;
import org.muslin.convex.Piece;
import org.muslin.convex.Simplex;

/** The points at which one convex piece of each of a pair's movers meets the other's. */
final class Patch {
    int leafA;
    int leafB;

    /** At the iterate, and at the one before. */
    Touches points = new Touches();

    private Touches earlier = new Touches();

    /** The state: its points and its normal at the end of the last step. No points, if it didn't touch then. */
    final Touches kept = new Touches();

    final Vector3d keptNormal = new Vector3d();

    /** Zero until it has been found. */
    private final Vector3d normal = new Vector3d();

    /** Whether its points are those of the present iterate. */
    boolean current;

    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d w = new Vector3d();

    Patch of(int a, int b) {
        leafA = a;
        leafB = b;
        kept.count = 0;
        keptNormal.zero();
        begin();
        return this;
    }

    void begin() {
        points.remember(kept);
        normal.set(keptNormal);
        current = false;
    }

    /** Lists its points at the iterate. Each takes its grip and its load from the nearest of those before it. */
    void find(Pair pair, Mover a, Mover b, Manifold manifold) {
        Piece first = a.hull().piece(leafA);
        Piece second = b.hull().piece(leafB);
        if (normal.lengthSquared() > 0) manifold.normal.set(normal);
        else if (pair.continues(manifold, first, second)) manifold.normal.set(pair.normal);
        else manifold.guess(first, second, a.hull().centre(0, u).sub(b.hull().centre(0, v)));
        double separation = manifold.refine(first, second);
        normal.set(manifold.normal);

        boolean secondLeads = b.hull().leads(leafB, normal);
        boolean leading = secondLeads && a.hull().leads(leafA, normal.negate(u));
        if (!leading && (secondLeads ? first : second) instanceof Simplex face) {
            // A neighbour is nearer, so this triangle takes only what is squarely in front of it.
            if (secondLeads) face.centre.sub(second.centre, u);
            else first.centre.sub(face.centre, u);
            double side =
                    pair.continues(manifold, first, second) ? pair.normal.dot(face.normal()) : u.dot(face.normal());
            face.normal().mul(Math.copySign(1, side), manifold.normal);
        }
        manifold.clip(first, second);
        if (leading) manifold.addClosest(first, second, separation);

        Touches reused = earlier;
        earlier = points;
        points = reused;
        points.count = 0;
        Vector3d centre = w.set((first.reach() <= second.reach() ? first : second).centre);
        for (int i = 0; i < manifold.count(); i++) {
            if (!leading && manifold.gap(i) < Math.min(0, separation) - pair.working) continue;
            Touch touch = points.add();
            touch.normal.set(manifold.normal);
            touch.point.set(manifold.point(i));
            touch.found = manifold.gap(i);
            touch.point.sub(centre, touch.mark);
            Touch same = earlier.nearest(touch.mark);
            touch.load = same == null ? 0 : same.load;
            touch.limit = same == null ? 0 : same.limit;
        }
        current = true;
    }

    boolean touching() {
        for (int i = 0; i < kept.count; i++) {
            if (kept.get(i).depth > 0) return true;
        }
        return false;
    }

    /** Touching by less than {@code excused} doesn't push, but must be remembered. */
    void commit(double excused) {
        kept.remember(points);
        for (int i = 0; i < kept.count; i++) kept.get(i).depth += excused;
        keptNormal.set(normal);
    }

    void keep(Ledger hints) {
        hints.vector("normal", keptNormal);
        int count = (int) hints.number("points", kept.count);
        kept.count = 0;
        for (int i = 0; i < count; i++) kept.add().keep(hints.in(Integer.toString(i)));
    }
}
