package org.muslin.rigid;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a pin or a body that isn't free is at each time: as the scene has it, until the caller steers it. */
public final class Track {
    /** The scene's own course. */
    public interface Script {
        void pose(double time, Vector3d place, Quaterniond orientation);
    }

    private final Script script;
    private final double lastKey;
    private final Pose from = new Pose();
    private final Pose to = new Pose();
    private final Pose scripted = new Pose();
    private final Pose actual = new Pose();
    private final Vector3d turn = new Vector3d();
    private boolean steered;
    private double departure;
    private double arrival;
    private int version;

    public Track(Script script, double lastKey) {
        this.script = script;
        this.lastKey = lastKey;
    }

    public Pose at(double time, Pose result) {
        if (!steered) {
            script.pose(time, result.place, result.turn);
            return result;
        }
        if (time >= arrival) return result.set(to);
        double share = (time - departure) / (arrival - departure);
        from.place.lerp(to.place, share, result.place);
        result.turn(from.turn, to.turnFrom(from, turn).mul(share));
        return result;
    }

    /** Leaves the script for good, and moves steadily to a pose between two times. If they are equal, it jumps. */
    public void steer(double now, double by, Vector3dc position, Quaterniondc orientation) {
        from.set(at(now, actual));
        to.set(position, orientation).turn.normalize();
        steered = true;
        departure = now;
        arrival = by;
        version++;
    }

    /** Where the scene starts it. */
    public Pose home(Pose result) {
        script.pose(0, result.place, result.turn);
        return result;
    }

    public boolean steered() {
        return steered;
    }

    /** Changes whenever its course does. */
    public int version() {
        return version;
    }

    /** The time after which it stands still, as far as is known. */
    public double lastChange() {
        return steered ? Math.max(lastKey, arrival) : lastKey;
    }

    /** Takes a point from where the script has it at a time to where it is. */
    public Vector3d correct(double time, Vector3d point) {
        if (!steered) return point;
        script.pose(time, scripted.place, scripted.turn);
        return at(time, actual).toScene(scripted.toFrame(point, point), point);
    }

    /** The same for the xyz of some points. */
    public void correct(double time, double[] xyz, int points) {
        if (!steered) return;
        script.pose(time, scripted.place, scripted.turn);
        at(time, actual).carry(scripted, xyz, points, turn);
    }

    public Vector3d correctDirection(double time, Vector3d direction) {
        if (!steered) return direction;
        script.pose(time, scripted.place, scripted.turn);
        return at(time, actual).turn.transform(scripted.turn.transformInverse(direction));
    }

    public void reset() {
        steered = false;
        version++;
    }

    public void keep(Ledger state) {
        steered = state.number("steered", steered ? 1 : 0) > 0;
        if (!steered) return;
        departure = state.number("departure", departure);
        arrival = state.number("arrival", arrival);
        from.keep(state, "from");
        to.keep(state, "to");
    }
}
