package org.muslin.rigid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Contact;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Strand;

/** A strand in motion: a mass at each vertex, and a spring along each segment. */
public final class Chain {
    /** A pin's stiffness, as a multiple of a segment's, and over the mass that may hang on it, in 1/s2. */
    private static final double PIN_STIFFNESS = 1e3;

    /** The most that a segment turns in a step, in radians. */
    private static final double TURN = 0.3;

    /** One vertex of a pin, and the spring that holds it. */
    record Held(Pin pin, int vertex, Link link) {}

    final Strand strand;
    final List<Node> nodes = new ArrayList<>();
    final List<Segment> segments = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    final List<Held> held = new ArrayList<>();
    final Ringing ringing;

    private final Clock clock;
    private final Stretch stretch;
    private final double decay;
    private final Vector3d[] starts;
    private final double[] lengths;
    private final Linear[] bends;
    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();

    Chain(Clock clock, Scene scene, Strand strand, int object) {
        this.clock = clock;
        this.strand = strand;
        decay = scene.damping().linear();
        int count = strand.segments();
        lengths = new double[count];
        Arrays.setAll(lengths, strand::length);
        starts = new Vector3d[count + 1];
        Arrays.setAll(starts, i -> new Vector3d());
        bends = new Linear[strand.bending() > 0 ? count - 1 : 0];
        Arrays.setAll(bends, i -> new Linear(3));

        double length = strand.length();
        double density = strand.mass() / length;
        for (int i = 0; i <= count; i++) {
            double mass = density * ((i > 0 ? lengths[i - 1] : 0) + (i < count ? lengths[i] : 0)) / 2;
            nodes.add(new Node(clock, 1, mass, mass));
        }
        double stiffness = strand.stiffness();
        double damping = strand.damping();
        double frequency = strand.frequency();
        stretch = new Stretch(clock, segments, links, length);
        ringing = new Ringing(stretch);
        ringing.hang(frequency, frequency * frequency * damping / stiffness);
        Contact contact = new Contact(strand.contact().orElse(scene.contact()).friction());
        for (int i = 0; i < count; i++)
            segments.add(new Segment(clock, this, i, object, contact, density * lengths[i]));
        for (int i = 0; i < count; i++) {
            double parts = length / lengths[i];
            links.add(new Link(clock, site(i), site(i + 1), stiffness * parts, damping * parts, lengths[i]));
        }
        reset();
    }

    /** Holds a pin's vertices, each to the site that the function gives for the place that it starts at. */
    void pin(Pin pin, Function<Vector3dc, Site> sites) {
        for (int vertex : strand.select(pin.selection())) {
            Site site = sites.apply(starts[vertex]);
            double mass = strand.mass() + site.mover().map(mover -> mover.mass).orElse(0.0);
            double stiffness = Math.max(PIN_STIFFNESS * strand.stiffness() * lengths.length, Pair.HARDNESS * mass);
            double damping = Math.sqrt(stiffness * nodes.get(vertex).mass);
            site.mover().ifPresent(mover -> mover.hang(strand.stiffness(), strand.damping(), mover.mass));
            Link link = new Link(clock, site(vertex), site, stiffness, damping, 0);
            links.add(link);
            held.add(new Held(pin, vertex, link));
        }
    }

    /** A segment with a pinned end, or any that starts in a body that a pin follows, can't be pushed out. */
    boolean rootedIn(int segment, Mover body) {
        for (Held one : held) {
            boolean follows = body.name.equals(one.pin.follow().orElse(""));
            if (follows || one.vertex == segment || one.vertex == segment + 1) return true;
        }
        return false;
    }

    void reset() {
        double[] points = strand.points();
        for (int i = 0; i < starts.length; i++) {
            starts[i].set(Geometry.point(points, i));
            nodes.get(i).start(strand.velocity());
        }
        for (Segment segment : segments) {
            segment.start.turn.identity();
            segment.place();
            segment.start.set(segment.now);
            segment.cradle.forget();
        }
        stretch.reset();
        ringing.reset();
    }

    public Vector3d position(int vertex, Vector3d result) {
        return starts[vertex].add(nodes.get(vertex).travel, result);
    }

    public Vector3dc velocity(int vertex) {
        return nodes.get(vertex).velocity;
    }

    public double mass(int vertex) {
        return nodes.get(vertex).mass;
    }

    public List<Segment> segments() {
        return segments;
    }

    Site site(int vertex) {
        return new Site() {
            @Override
            public Vector3d position(Vector3d result) {
                return Chain.this.position(vertex, result);
            }

            @Override
            public Vector3d start(Vector3d result) {
                return result.set(starts[vertex]);
            }

            @Override
            public Optional<Unknown> mover() {
                return Optional.of(segments.get(Math.min(vertex, segments.size() - 1)));
            }

            @Override
            Vector3d velocity(Vector3d result) {
                return nodes.get(vertex).newVelocity(result);
            }

            @Override
            void join(Term term, double weight) {
                term.addMove(nodes.get(vertex), weight);
            }
        };
    }

    void place() {
        for (int i = 0; i < segments.size(); i++) segments.get(i).place();
    }

    /** The change of the tangent at the vertex after a segment. It is linear in the positions, and zero if straight. */
    private Vector3d bend(int segment) {
        position(segment + 2, u).sub(position(segment + 1, v)).div(lengths[segment + 1]);
        return u.fma(-1 / lengths[segment], v).fma(1 / lengths[segment], position(segment, v));
    }

    private double bendStiffness(int segment) {
        return 2 * strand.bending() / (lengths[segment] + lengths[segment + 1]);
    }

    void linearise(List<Term> terms) {
        for (int i = 0; i < bends.length; i++) {
            bends[i].begin().addMove(nodes.get(i), 1 / lengths[i]);
            bends[i].addMove(nodes.get(i + 1), -1 / lengths[i] - 1 / lengths[i + 1]);
            bends[i].addMove(nodes.get(i + 2), 1 / lengths[i + 1]);
            bends[i].force(bend(i).mul(-bendStiffness(i))).addIdentity(bendStiffness(i));
            terms.add(bends[i]);
        }
    }

    /** At the iterate, in J. */
    double bendingEnergy() {
        double energy = 0;
        for (int i = 0; i < bends.length; i++) energy += bendStiffness(i) * bend(i).lengthSquared() / 2;
        return energy;
    }

    /** The solved step's greatest turn, as a share of the most. */
    double turned() {
        double turned = 0;
        for (int i = 0; i < segments.size(); i++)
            turned = Math.max(turned, segments.get(i).turned());
        return turned / TURN;
    }

    /** The longest step that follows its turning, in s. */
    double longest() {
        double fastest = 0;
        for (int i = 0; i < segments.size(); i++)
            fastest = Math.max(fastest, segments.get(i).turning());
        return TURN / fastest;
    }

    /** Call before the links commit. */
    void measure() {
        stretch.commit();
    }

    /** Call before the nodes commit. */
    void advance() {
        for (int i = 0; i < starts.length; i++) starts[i].add(nodes.get(i).travel);
        for (int i = 0; i < segments.size(); i++) segments.get(i).start.set(segments.get(i).now);
    }

    /** Call after they have. */
    void damp() {
        double kept = StrictMath.exp(-decay * clock.length());
        for (int i = 0; i < starts.length && decay > 0; i++)
            nodes.get(i).velocity(nodes.get(i).velocity.mul(kept, u));
    }

    void keep(Ledger state) {
        for (int i = 0; i < starts.length; i++) {
            state.in("vertex" + i).vector("position", starts[i]);
            nodes.get(i).keep(state.in("vertex" + i));
        }
        for (int i = 0; i < segments.size(); i++) {
            segments.get(i).start.keep(state.in("segment" + i), "segment");
            segments.get(i).cradle.keep(state.hints().in("segment" + i));
        }
        stretch.keep(state.hints());
        ringing.keep(state.hints());
        if (state.restoring()) place();
    }
}
