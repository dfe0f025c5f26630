package org.muslin.rigid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.muslin.convex.HalfSpace;
import org.muslin.convex.Hull;
import org.muslin.convex.Manifold;
import org.muslin.scene.ContactLaw;
import org.muslin.scene.Scene;

/**
 * Lists the pieces that may meet on the way from the iterate to the nodes' moves. Each gets its planes at the iterate,
 * which has crossed nothing, so no speed passes them and there is no least thickness.
 */
final class Pairs {
    private static final Comparator<Pair> ORDER =
            Comparator.<Pair>comparingInt(pair -> pair.indexA).thenComparingInt(pair -> pair.indexB);

    /** In m: more than the margin of a pair that doesn't touch yet. */
    private static final double NEAR = 1e-4;

    /** Those of the posed step, in order. */
    final List<Pair> active = new ArrayList<>();

    private final List<Mover> movers;
    private final int bodies;
    /** Every pair that has been near, by its two movers. A row is made when first wanted. */
    private final @Nullable Pair[][] known;

    private final Manifold manifold = new Manifold();
    private final Vector3d centre = new Vector3d();
    private final Vector3d other = new Vector3d();
    private final Vector3d travel = new Vector3d();
    private final Vector3d u = new Vector3d();
    private final Scene scene;
    private boolean found;

    /** The movers are the scene's bodies, and then its strands' segments. */
    Pairs(Scene scene, List<Mover> movers) {
        this.scene = scene;
        this.movers = movers;
        bodies = scene.bodies().size();
        known = new Pair[movers.size()][0];
    }

    private ContactLaw law(Mover a, Mover b) {
        if (a instanceof FreeBody) return ContactLaw.of(scene, a.contact, a.mass, b.contact, b.mass);
        double friction = Math.sqrt(a.contact.friction() * b.contact.friction());
        return new ContactLaw(friction, 0, Double.POSITIVE_INFINITY, 0, 1 / (1 / a.mass + 1 / b.mass));
    }

    private Pair pair(int i, int j) {
        if (known[i].length == 0) known[i] = new Pair[bodies];
        Pair pair = known[i][j];
        if (pair == null) {
            pair = new Pair(i, movers.get(i), j, movers.get(j), law(movers.get(i), movers.get(j)));
            known[i][j] = pair;
        }
        int index = Collections.binarySearch(active, pair, ORDER);
        if (index < 0) {
            pair.forget();
            pair.begin();
            active.add(~index, pair);
        }
        return pair;
    }

    /** Goes back to the pairs that the last step left touching. */
    void begin() {
        int kept = 0;
        for (int i = 0; i < active.size(); i++) {
            if (active.get(i).touching()) active.set(kept++, active.get(i));
        }
        while (active.size() > kept) active.remove(active.size() - 1);
        for (int i = 0; i < kept; i++) active.get(i).begin();
    }

    /** Returns whether it listed any new pieces. */
    boolean search() {
        found = false;
        for (int i = 0; i < movers.size(); i++) {
            if (!(movers.get(i) instanceof Unknown a)) continue;
            for (int j = 0; j < bodies; j++) {
                Mover b = movers.get(j);
                if ((b instanceof FreeBody && j >= i) || !near(a, 0, b, 0, NEAR)) continue;
                search(pair(i, j), 0, 0);
            }
        }
        return found;
    }

    private void search(Pair pair, int nodeA, int nodeB) {
        if (!near(pair.a, nodeA, pair.b, nodeB, pair.margin())) return;
        Hull a = pair.a.hull();
        Hull b = pair.b.hull();
        if (!a.leaf(nodeA) && (b.leaf(nodeB) || a.radius(nodeA) > b.radius(nodeB))) {
            search(pair, nodeA + 1, nodeB);
            search(pair, a.second(nodeA), nodeB);
        } else if (!b.leaf(nodeB)) {
            search(pair, nodeA, nodeB + 1);
            search(pair, nodeA, b.second(nodeB));
        } else {
            int before = pair.patches.size();
            pair.patch(nodeA, nodeB);
            found |= pair.patches.size() > before;
        }
    }

    private boolean near(Mover a, int nodeA, Mover b, int nodeB, double margin) {
        return reaches(a, nodeA, b, nodeB, margin) && reaches(b, nodeB, a, nodeA, margin);
    }

    /** Whether the path of one node's sphere, as the other mover sees it, comes near that one's node. */
    private boolean reaches(Mover a, int nodeA, Mover b, int nodeB, double margin) {
        double radius = a.hull().radius(nodeA);
        if (Double.isInfinite(radius)) return true;
        a.sweep(a.hull().centre(nodeA, centre), travel).sub(b.sweep(centre, u));
        // A turn bends the path.
        double turn = a.sweepTurn() + b.sweepTurn();
        double arm = a.hull().centre(0, u).distance(centre);
        double reach = radius + margin + a.slack() + b.slack() + turn * (travel.length() + turn * arm);

        b.hull().centre(nodeB, other).sub(centre);
        double share = travel.dot(other) / travel.lengthSquared();
        double distance = other.fma(share > 0 ? -Math.min(1, share) : 0, travel).length();
        if (distance > reach + b.hull().radius(nodeB)) return false;
        return !b.hull().leaf(nodeB) || b.hull().piece(nodeB).clearance(centre, travel) <= reach;
    }

    void linearise(List<Term> terms, boolean excusing) {
        for (int i = 0; i < active.size(); i++) active.get(i).linearise(terms, manifold, excusing);
    }

    /** See {@link Pair#reload}. */
    boolean reload(double share) {
        boolean changed = false;
        for (int i = 0; i < active.size(); i++) changed |= active.get(i).reload(share);
        return changed;
    }

    /** The furthest that the step's first guess goes past a surface that it could go round, in radii of the smaller. */
    double overrun() {
        double furthest = 0;
        for (int i = 0; i < active.size(); i++) {
            Pair pair = active.get(i);
            if (pair.b.hull().leaf(0) && pair.b.hull().piece(0) instanceof HalfSpace) continue;
            double size = Math.min(pair.a.hull().radius(0), pair.b.hull().radius(0));
            furthest = Math.max(furthest, pair.overrun / size);
        }
        return furthest;
    }

    /** Forgets the contacts of a mover that has jumped. */
    void forget(Mover mover) {
        active.removeIf(pair -> pair.a == mover || pair.b == mover);
    }

    void keep(Ledger hints) {
        if (!hints.restoring()) active.removeIf(pair -> !pair.touching());
        double[] listed = active.stream()
                .flatMapToDouble(pair -> DoubleStream.of(pair.indexA, pair.indexB))
                .toArray();
        listed = hints.list("pairs", listed);
        for (int i = 0; i < listed.length; i += 2) {
            pair((int) listed[i], (int) listed[i + 1]).keep(hints.in(Integer.toString(i / 2)));
        }
    }
}
