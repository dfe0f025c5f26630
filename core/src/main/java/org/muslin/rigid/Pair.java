package org.muslin.rigid;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.muslin.convex.Manifold;
import org.muslin.convex.Piece;
import org.muslin.scene.ContactLaw;

/**
 * The contact between two movers. A soft law is shared among the points that touch. A hard one gives each point a
 * stiffness that rises with the load, until it sinks only a few micrometres.
 */
final class Pair {
    /** Hard contact's least stiffness over the mass, in 1/s2. A body's own weight sinks it by a micrometre. */
    static final double HARDNESS = 1e7;

    /** The depth at which it is made to carry its load: in m, and at most this share of the thinner body. */
    private static final double WORKING = 5e-6;

    private static final double WORKING_SHARE = 0.005;

    /** It stiffens past this many working depths, softens under this many, and stops at this multiple of its least. */
    private static final double DEEP = 2;

    private static final double SLACK = 0.2;
    private static final double STIFFEST = 1e8;

    /** A point counts fully among those that share a soft law once it is this share as deep as the deepest. */
    private static final double FULL_SHARE = 0.25;

    /** The share of the rate at which its damper would drain it that a soft law may regain energy at. */
    private static final double SPENT = 0.25;

    /** The rate, in 1/s, at which an overlap that the scene starts with is cleared. */
    private static final double RECOVERY = 10;

    /** The share by which friction's limits may lag the load. */
    private static final double LAG = 1e-3;

    /** A point that closes at this share of the bodies' speed, and faster than this in m/s, is an impact. */
    private static final double STEEP = 0.2;

    private static final double GENTLE = 1e-3;

    /** The places in {@link #kept}, after the normal. */
    private static final int DEPTH = 3;

    private static final int LOAD = 4;

    private static final int PEAK = 5;

    private static final int LEVERAGE = 6;

    private static final int HARD = 7;

    private static final int EXCUSED = 8;

    private static final int SHARES = 9;

    /**
     * A soft law's energy, and what it may draw on. Fewer shares make each point stiffer at the depth that it has, which
     * would add energy. So they fall only as far as more shares, or the damper, have taken energy out.
     */
    private static final int HELD = 10;

    private static final int SPARE = 11;

    final int indexA;
    final int indexB;
    final Mover a;
    final Mover b;
    final Keyed<Patch> patches = new Keyed<>(Patch::new);
    final Rolling rolling = new Rolling();
    final double working;
    final ContactLaw law;

    /** As last solved: the deepest point's normal and depth, the sum of the loads, and the largest. */
    final Vector3d normal = new Vector3d();

    double depth;
    double load;
    private double peak;
    /** The sum of each load times its distance from the rolling body's centre. */
    private double leverage;

    /** Hard contact's stiffness for each point, and the overlap from the start that is still excused. */
    private double hard;

    private double excused;

    /** How many full shares a soft law is divided into. */
    private double shares;

    /** From the step's start: how far a point would go past the other's surface, and how it closes on it. */
    double overrun;

    private boolean closing;
    private boolean steep;

    /** The state: the above at the end of the last step. */
    private final double[] kept = new double[SPARE + 1];

    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();
    private final Vector3d w = new Vector3d();

    Pair(int indexA, Mover a, int indexB, Mover b, ContactLaw law) {
        this.indexA = indexA;
        this.indexB = indexB;
        this.a = a;
        this.b = b;
        this.law = law;
        working = Math.min(
                WORKING, WORKING_SHARE * Math.min(a.hull().thickness(), b.hull().thickness()));
        begin();
    }

    void begin() {
        patches.retain(Patch::touching);
        for (int p = 0; p < patches.size(); p++) patches.get(p).begin();
        normal.set(kept);
        depth = kept[DEPTH];
        load = kept[LOAD];
        leverage = kept[LEVERAGE];
        hard = Math.max(HARDNESS * law.mass(), Math.min(kept[HARD], kept[PEAK] / (SLACK * working)));
        excused = kept[EXCUSED];
        if (!a.rootedIn(b)) excused = Math.max(0, excused - (excused + working) * RECOVERY * a.clock.length());
        overrun = 0;
        closing = false;
        steep = false;
    }

    /** How near two pieces must come to be listed, in m. */
    double margin() {
        return 4 * working + 2 * (Math.max(0, depth) + excused);
    }

    /** Whether two pieces that weren't listed overlap no more than the movers already do, along the same normal. */
    boolean continues(Manifold manifold, Piece first, Piece second) {
        return depth + excused > 0 && Math.abs(manifold.separation(first, second, normal)) <= margin();
    }

    /** With {@code excusing}, a hard overlap is taken to be the user's, and is cleared gently. */
    void linearise(List<Term> terms, Manifold manifold, boolean excusing) {
        double deepest = Double.NEGATIVE_INFINITY;
        for (int p = 0; p < patches.size(); p++) {
            Patch patch = patches.get(p);
            if (!patch.current) patch.find(this, a, b, manifold);
            for (int i = 0; i < patch.points.count && excusing && !law.soft(); i++) {
                double overlap = -patch.points.get(i).found;
                if (overlap > DEEP * working)
                    excused = Math.max(excused, overlap + (a.rootedIn(b) ? DEEP * working : 0));
            }
        }
        for (int p = 0; p < patches.size(); p++) {
            for (int i = 0; i < patches.get(p).points.count; i++) {
                deepest = Math.max(
                        deepest, pose(patches.get(p), patches.get(p).points.get(i)));
            }
        }
        shares = 0;
        for (int p = 0; p < patches.size(); p++) {
            for (int i = 0; i < patches.get(p).points.count; i++)
                shares += share(patches.get(p).points.get(i), deepest);
        }
        double afforded = kept[HELD] > 0 ? kept[SHARES] * kept[HELD] / (kept[HELD] + kept[SPARE]) : 0;
        shares = Math.max(shares, afforded);
        for (int p = 0; p < patches.size(); p++) {
            for (int i = 0; i < patches.get(p).points.count; i++) {
                Touch touch = patches.get(p).points.get(i);
                touch.spring = law.soft() ? law.stiffness() / shares : hard;
                touch.damper = law.soft() ? law.damping() / shares : Math.sqrt(hard * law.mass());
                terms.add(touch);
            }
        }
        double radius = rollingBody().hull().radius(0);
        rolling.linearise(terms, a, b, law.rollingFriction() * leverage, hard * radius * radius);
    }

    private Mover rollingBody() {
        return b instanceof FreeBody && b.hull().radius(0) < a.hull().radius(0) ? b : a;
    }

    private double share(Touch touch, double deepest) {
        double span = Math.max(Math.abs(deepest), working);
        return Math.max(0, Math.min(1, (touch.depth - deepest + span) / (FULL_SHARE * span)));
    }

    /** Gives a point its law's terms at the iterate, and returns the depth that it is expected to end at. */
    private double pose(Patch patch, Touch touch) {
        Clock clock = a.clock;
        double reach = Math.max(0, touch.found) / 2;
        Vector3d onA = touch.point.fma(reach, touch.normal, v);
        Vector3d onB = touch.point.fma(-reach, touch.normal, w);
        a.join(touch.begin(), onA, 1);
        b.join(touch, onB, -1);
        touch.gap = touch.found + excused;
        touch.depth = -touch.gap;
        if (clock.atStart) {
            double closes = -a.arrival(patch.leafA, onA, u).dot(touch.normal)
                    + b.arrival(patch.leafB, onB, u).dot(touch.normal);
            touch.depth += closes * clock.length();
            if (b instanceof Obstacle) touch.gap -= u.dot(touch.normal) * clock.length();
            if (touch.depth > 0 && closes > GENTLE) watch(patch, touch, closes);
        }
        a.velocity(patch.leafA, onA, touch.slip).sub(b.velocity(patch.leafB, onB, u));
        touch.opening = touch.slip.dot(touch.normal) - Math.max(0, kept[EXCUSED] - excused) / clock.length();
        touch.slip.mul(clock.implicit);
        Touch before = patch.kept.nearest(touch.mark);
        if (before != null) touch.slip.fma(-1 / hard, before.friction);
        touch.hold = hard;
        touch.implicit = clock.implicit;
        return touch.depth;
    }

    private void watch(Patch patch, Touch touch, double closes) {
        overrun = Math.max(overrun, Math.min(touch.depth, closes * a.clock.length()));
        closing = true;
        double speed = a.arrival(patch.leafA, a.hull().centre(0, touch.slip), u).length();
        if (b instanceof FreeBody body) speed = Math.max(speed, body.velocity().length());
        steep |= closes > STEEP * speed;
    }

    /** Learns from a solution, moving friction's limits a share of the way. Returns whether that changes the answer. */
    boolean reload(double share) {
        double lag = 0;
        depth = Double.NEGATIVE_INFINITY;
        load = 0;
        peak = 0;
        leverage = 0;
        for (int p = 0; p < patches.size(); p++) {
            patches.get(p).current = false;
            for (int i = 0; i < patches.get(p).points.count; i++) {
                Touch touch = patches.get(p).points.get(i);
                double limit = touch.limit + share * (law.friction() * touch.load - touch.limit);
                lag += Math.abs(Math.min(limit, touch.demand) - Math.min(touch.limit, touch.demand));
                touch.limit = limit;
                if (touch.depth > depth) normal.set(touch.normal);
                depth = Math.max(depth, touch.depth);
                load += touch.load;
                peak = Math.max(peak, touch.load);
                if (rollingBody() instanceof Unknown body) leverage += touch.load * touch.point.distance(body.centre);
            }
        }
        if (law.soft() && depth > 0) {
            a.feel(2 * Math.PI / law.period(), law.damping() / law.mass());
            b.feel(2 * Math.PI / law.period(), law.damping() / law.mass());
        }
        double rollingLimit = law.rollingFriction() * leverage;
        boolean lagging =
                lag > LAG * law.friction() * load || Math.abs(rollingLimit - rolling.limit()) > LAG * rollingLimit;
        double stiffest = STIFFEST * HARDNESS * law.mass();
        if (law.soft() || depth <= DEEP * working || hard >= stiffest) return lagging;
        hard = Math.min(stiffest, hard * Math.max(DEEP, depth / working));
        return true;
    }

    /** Whether the solved step held a hard impact. */
    boolean struck() {
        return !law.soft() && load > 0 && (steep || (closing && kept[LOAD] == 0) || excused > kept[EXCUSED]);
    }

    /** Whether the law itself changes in the step, and with it the energy that it holds. */
    boolean changing() {
        return law.soft() ? depth > 0 && Math.abs(shares - kept[SHARES]) > LAG : excused > 0 && !a.rootedIn(b);
    }

    /** As last solved, in J. */
    double energy() {
        double energy = 0;
        for (int p = 0; p < patches.size(); p++) {
            for (int i = 0; i < patches.get(p).points.count; i++) {
                Touch touch = patches.get(p).points.get(i);
                if (touch.depth > 0) energy += touch.spring * touch.depth * touch.depth / 2;
            }
        }
        return energy;
    }

    void commit() {
        for (int p = 0; p < patches.size(); p++) patches.get(p).commit(excused);
        rolling.commit();
        for (int axis = 0; axis < 3; axis++) kept[axis] = normal.get(axis);
        kept[DEPTH] = Math.max(0, depth);
        kept[LOAD] = load;
        kept[PEAK] = peak;
        kept[LEVERAGE] = leverage;
        kept[HARD] = hard;
        kept[EXCUSED] = excused;
        if (law.soft()) {
            double reshared = shares > 0 ? kept[HELD] * (1 - kept[SHARES] / shares) : 0;
            kept[HELD] = energy();
            double damped = SPENT * kept[HELD] * a.clock.length() * law.damping() / law.mass();
            kept[SPARE] = Math.max(0, kept[SPARE] + reshared + damped);
        }
        kept[SHARES] = shares;
    }

    /** Whether the last step left it touching. */
    boolean touching() {
        for (int p = 0; p < patches.size(); p++) {
            if (patches.get(p).touching()) return true;
        }
        return false;
    }

    void forget() {
        patches.retain(patch -> false);
        rolling.forget();
        Arrays.fill(kept, 0);
    }

    void keep(Ledger hints) {
        System.arraycopy(hints.list("pair", kept), 0, kept, 0, kept.length);
        rolling.keep(hints);
        patches.retain(Patch::touching);
        int count = (int) hints.number("patches", patches.size());
        for (int p = 0; p < count; p++) {
            Ledger part = hints.in(Integer.toString(p));
            double[] leaves = hints.restoring()
                    ? part.list("leaves", 0, 0)
                    : part.list("leaves", patches.get(p).leafA, patches.get(p).leafB);
            patch((int) leaves[0], (int) leaves[1]).keep(part);
        }
    }

    Patch patch(int leafA, int leafB) {
        long key = Keyed.key(leafA, leafB);
        int index = patches.find(key);
        return index >= 0 ? patches.get(index) : patches.insert(index, key).of(leafA, leafB);
    }
}
