package org.muslin.rigid;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.scene.Body;
import org.muslin.scene.Carrier;
import org.muslin.scene.Motion;

/** What takes prescribed points along: a {@link Carrier} as the scene has it, on a {@link Track} that may be steered. */
public final class Guide {
    public final Track track;

    private final Carrier carrier;
    private double time;

    private Guide(Carrier carrier, Track track) {
        this.carrier = carrier;
        this.track = track;
    }

    static Guide of(Body body, Track track) {
        return new Guide(Carrier.of(body), track);
    }

    static Guide of(Motion motion, Vector3dc pivot) {
        double[] keys = motion.moves() ? motion.keyTimes() : new double[] {0};
        Track.Script script = (time, place, orientation) -> {
            motion.at(time, place, orientation);
            place.add(pivot);
        };
        return new Guide(Carrier.of(motion, pivot), new Track(script, keys[keys.length - 1]));
    }

    /** When the scene has it change course. */
    public double[] keyTimes() {
        return carrier.keyTimes();
    }

    /** The point that starts at this place in the scene. */
    public Point carry(Vector3dc start) {
        return new Point(carrier.carry(start));
    }

    private void moveTo(double now) {
        if (now != time) carrier.moveTo(now);
        time = now;
    }

    /** Neither method allocates. Asking for all the points at one time, and then at the next, is fastest. */
    public final class Point {
        private final Carrier.Rider rider;

        private Point(Carrier.Rider rider) {
            this.rider = rider;
        }

        public Guide guide() {
            return Guide.this;
        }

        public Vector3d at(double now, Vector3d result) {
            moveTo(now);
            return track.correct(now, rider.position(result));
        }

        /** What has become of a direction that it had at the start. */
        public Vector3d turned(double now, Vector3dc direction, Vector3d result) {
            moveTo(now);
            return track.correctDirection(now, rider.turned(direction, result));
        }
    }
}
