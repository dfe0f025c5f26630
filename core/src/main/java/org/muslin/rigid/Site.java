package org.muslin.rigid;

import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A point that a spring can pull on. No method allocates. */
public abstract class Site {
    /** At the iterate, or if it is prescribed, at the step's end. */
    public abstract Vector3d position(Vector3d result);

    /** At the step's start. */
    public abstract Vector3d start(Vector3d result);

    /** What carries it, if that is free. */
    public Optional<Unknown> mover() {
        return Optional.empty();
    }

    abstract Vector3d velocity(Vector3d result);

    void join(Term term, double weight) {}

    /** Tells it of a steady force on it, which may make its body harder to turn. */
    void pulled(Vector3dc force) {}

    /** On a {@link Guide}. */
    static final class Guided extends Site {
        private final Clock clock;
        private final Guide.Point point;
        private final Vector3d from = new Vector3d();
        private final Vector3d to = new Vector3d();

        Guided(Clock clock, Guide.Point point) {
            this.clock = clock;
            this.point = point;
        }

        void poseStart() {
            point.at(clock.start, from);
        }

        void poseEnd() {
            point.at(clock.end, to);
        }

        @Override
        public Vector3d position(Vector3d result) {
            return result.set(to);
        }

        @Override
        public Vector3d start(Vector3d result) {
            return result.set(from);
        }

        @Override
        Vector3d velocity(Vector3d result) {
            return to.sub(from, result).div(clock.length());
        }
    }
}
