package org.muslin;

import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.rigid.Chain;
import org.muslin.rigid.Hand;
import org.muslin.rigid.Mover;
import org.muslin.scene.Attachment;
import org.muslin.scene.Strand;

/** A strand in a simulation. Its mesh is a tube around its own vertices, which {@link #points()} gives. */
public final class StrandObject extends SceneObject {
    private static final int SIDES = 8;

    private final Strand strand;
    private final int index;
    private final Timeline timeline;
    private final Tube tube;
    private final double[] points;

    StrandObject(Strand strand, int index, Timeline timeline) {
        super(strand.name(), new Tube(strand).mesh(strand.points()), timeline);
        this.strand = strand;
        this.index = index;
        this.timeline = timeline;
        tube = new Tube(strand);
        points = strand.points();
    }

    /** A ring of vertices around each of the strand's, each turned as little as can be from the last, then two tips. */
    private static final class Tube {
        private final int rings;
        private final double radius;
        private final Quaterniond frame = new Quaterniond();
        private final Quaterniond swing = new Quaterniond();
        private final Vector3d tangent = new Vector3d();
        private final Vector3d u = new Vector3d();

        Tube(Strand strand) {
            rings = strand.segments() + 1;
            radius = strand.radius();
        }

        Mesh mesh(double[] points) {
            IntStream.Builder triangles = IntStream.builder();
            for (int side = 0; side < SIDES; side++) {
                int next = (side + 1) % SIDES;
                int last = SIDES * (rings - 1);
                for (int ring = 0; ring < last; ring += SIDES) {
                    triangles.add(ring + side).add(ring + next).add(ring + SIDES + next);
                    triangles.add(ring + side).add(ring + SIDES + next).add(ring + SIDES + side);
                }
                triangles.add(next).add(side).add(SIDES * rings);
                triangles.add(last + side).add(last + next).add(SIDES * rings + 1);
            }
            double[] xyz = new double[3 * (SIDES * rings + 2)];
            around(points, xyz);
            return Mesh.of(xyz, triangles.build().toArray());
        }

        void around(double[] points, double[] xyz) {
            frame.identity();
            for (int ring = 0; ring < rings; ring++) {
                int from = 3 * Math.max(0, ring - 1);
                int to = 3 * Math.min(rings - 1, ring + 1);
                tangent.set(points[to], points[to + 1], points[to + 2])
                        .sub(points[from], points[from + 1], points[from + 2]);
                if (tangent.lengthSquared() > 0)
                    frame.premul(swing.rotationTo(frame.transformPositiveZ(u), tangent))
                            .normalize();
                for (int side = 0; side < SIDES; side++) {
                    double angle = 2 * Math.PI * side / SIDES;
                    put(points, ring, u.set(StrictMath.cos(angle), StrictMath.sin(angle), 0), xyz, SIDES * ring + side);
                }
                if (ring == 0) put(points, ring, u.set(0, 0, -1), xyz, SIDES * rings);
            }
            put(points, rings - 1, u.set(0, 0, 1), xyz, SIDES * rings + 1);
        }

        private void put(double[] points, int ring, Vector3d direction, double[] xyz, int vertex) {
            frame.transform(direction).mul(radius).add(points[3 * ring], points[3 * ring + 1], points[3 * ring + 2]);
            Geometry.put(xyz, vertex, direction);
        }
    }

    private Chain chain() {
        return timeline.engine().mechanism().parts.chain(index);
    }

    /** A new array with the xyz of the strand's own vertices. */
    public double[] points() {
        return fetchPoints().clone();
    }

    private double[] fetchPoints() {
        for (int v = 0; v <= strand.segments(); v++) Geometry.put(points, v, chain().position(v, tube.u));
        return points;
    }

    /** In kg. */
    public double mass() {
        return strand.mass();
    }

    @Override
    public boolean isPlane() {
        return false;
    }

    @Override
    public boolean moves() {
        return true;
    }

    @Override
    public Vector3dc centroid() {
        Vector3d sum = new Vector3d();
        for (int v = 0; v <= strand.segments(); v++) sum.fma(chain().mass(v), chain().position(v, new Vector3d()));
        return sum.div(mass());
    }

    @Override
    public Vector3dc velocity() {
        Vector3d sum = new Vector3d();
        for (int v = 0; v <= strand.segments(); v++) sum.fma(chain().mass(v), chain().velocity(v));
        return sum.div(mass());
    }

    @Override
    public double maxSpeed() {
        return IntStream.rangeClosed(0, strand.segments())
                .mapToDouble(v -> chain().velocity(v).length())
                .max()
                .orElseThrow();
    }

    @Override
    Grab grab(Vector3dc place) {
        int vertex = Attachment.nearest(fetchPoints(), place);
        Mover segment = chain().segments().get(Math.min(vertex, strand.segments() - 1));
        Hand hand = new Hand(timeline.engine().mechanism().parts, segment, Geometry.point(points, vertex), mass());
        return HandGrab.of(timeline, hand, hand::aim);
    }

    @Override
    void fetchPositions(double[] xyz) {
        tube.around(fetchPoints(), xyz);
    }

    /** Follows the vertex that starts nearest. */
    @Override
    Probe probe(String name, Vector3dc at) {
        int vertex = Attachment.nearest(strand.points(), at);
        return new Probe(
                name, chain().position(vertex, new Vector3d()), () -> chain().position(vertex, new Vector3d()));
    }
}
