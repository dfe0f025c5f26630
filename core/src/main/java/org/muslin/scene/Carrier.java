package org.muslin.scene;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.SurfacePoint;
import org.muslin.mesh.TriangleTree;

/** Something that takes points along with it: a motion, or a body. It stands at one time, and belongs to one thread. */
public abstract sealed class Carrier {
    /** A point that is taken along, as it is at the carrier's time. Neither method allocates. */
    public interface Rider {
        Vector3d position(Vector3d result);

        /** What has become of a direction that it had at the start. */
        Vector3d turned(Vector3dc direction, Vector3d result);
    }

    private Carrier() {}

    public static Carrier of(Motion motion, Vector3dc pivot) {
        return new Rigid(motion, new Vector3d(pivot));
    }

    public static Carrier of(Body body) {
        return body.deforms() ? new Skin(body) : of(body.motion(), body.position());
    }

    /** The point that starts at this place in the scene. */
    public abstract Rider carry(Vector3dc start);

    /** Allocates nothing. */
    public abstract void moveTo(double time);

    /** When it changes course. None if it never moves. */
    public abstract double[] keyTimes();

    private static final class Rigid extends Carrier {
        private final Motion motion;
        private final Vector3dc pivot;
        private final Vector3d move = new Vector3d();
        private final Quaterniond turn = new Quaterniond();

        Rigid(Motion motion, Vector3dc pivot) {
            this.motion = motion;
            this.pivot = pivot;
        }

        @Override
        public Rider carry(Vector3dc start) {
            Vector3dc arm = new Vector3d(start).sub(pivot);
            return new Rider() {
                @Override
                public Vector3d position(Vector3d result) {
                    return turned(arm, result).add(pivot).add(move);
                }

                @Override
                public Vector3d turned(Vector3dc direction, Vector3d result) {
                    return turn.transform(direction, result);
                }
            };
        }

        @Override
        public void moveTo(double time) {
            motion.at(time, move, turn);
        }

        @Override
        public double[] keyTimes() {
            return motion.moves() ? motion.keyTimes() : new double[0];
        }
    }

    /** A point keeps its offset from the nearest point of the surface, in the frame of that point's triangle. */
    private static final class Skin extends Carrier {
        private final Body body;
        private final double[] first;
        private final double[] now;
        private final TriangleTree tree;
        private final Vector3d along = new Vector3d();
        private final Vector3d across = new Vector3d();
        private final Vector3d normal = new Vector3d();

        Skin(Body body) {
            this.body = body;
            first = body.vertices(0);
            now = first.clone();
            tree = new TriangleTree(first, body.shape().mesh().triangles());
        }

        @Override
        public Rider carry(Vector3dc start) {
            SurfacePoint foot = tree.nearest(start);
            Vector3dc offset = new Vector3d(start).sub(foot.in(first));
            Matrix3d frame = frame(foot, first, new Matrix3d());
            Matrix3d intoFrame = frame.transpose(new Matrix3d());
            return new Rider() {
                @Override
                public Vector3d position(Vector3d result) {
                    turned(offset, result).add(now[3 * foot.a()], now[3 * foot.a() + 1], now[3 * foot.a() + 2]);
                    return result.fma(foot.weightB(), edge(now, foot.a(), foot.b(), along))
                            .fma(foot.weightC(), edge(now, foot.a(), foot.c(), along));
                }

                @Override
                public Vector3d turned(Vector3dc direction, Vector3d result) {
                    return frame(foot, now, frame).transform(intoFrame.transform(direction, result));
                }
            };
        }

        /** A triangle that has collapsed keeps the frame that it had. */
        private Matrix3d frame(SurfacePoint foot, double[] xyz, Matrix3d frame) {
            edge(xyz, foot.a(), foot.b(), along).cross(edge(xyz, foot.a(), foot.c(), across), normal);
            if (normal.lengthSquared() == 0) {
                return frame;
            }
            normal.normalize().cross(along.normalize(), across);
            return frame.set(along, across, normal);
        }

        private static Vector3d edge(double[] xyz, int from, int to, Vector3d result) {
            return result.set(xyz[3 * to], xyz[3 * to + 1], xyz[3 * to + 2])
                    .sub(xyz[3 * from], xyz[3 * from + 1], xyz[3 * from + 2]);
        }

        @Override
        public void moveTo(double time) {
            body.vertices(time, now);
        }

        @Override
        public double[] keyTimes() {
            return body.keyTimes();
        }
    }
}
