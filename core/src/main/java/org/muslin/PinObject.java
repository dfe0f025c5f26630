package org.muslin;

import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;
import org.muslin.rigid.Pose;
import org.muslin.rigid.Track;

/**
 * All the pins of one name, to move between frames. As in a motion, a move and a turn are offsets from the start, and the
 * turn is about the centre of the pinned vertices' bounding box. Once moved, a pin's own motion no longer counts.
 */
public final class PinObject {
    private final String name;
    private final Timeline timeline;

    PinObject(String name, Timeline timeline) {
        this.name = name;
        this.timeline = timeline;
        tracks();
    }

    private List<Track> tracks() {
        return timeline.engine().mechanism().parts.guides.pin(name);
    }

    private Pose pose() {
        return tracks().get(0).at(timeline.engine().stepTime(), new Pose());
    }

    /** Its offset from the start now, in m. */
    public Vector3dc move() {
        return pose().place.sub(tracks().get(0).home(new Pose()).place);
    }

    public Quaterniondc turn() {
        return pose().turn;
    }

    /** Goes steadily to those offsets within the next frame, and stays there. */
    public void moveTo(Vector3dc move, Quaterniondc turn) {
        steer(move, turn, timeline.engine().nextFrame());
        timeline.moved();
    }

    public void moveTo(double x, double y, double z) {
        moveTo(new Vector3d(x, y, z), turn());
    }

    /** Puts its vertices there at once, with no velocity. The rest of the cloth stays where it is. */
    public void teleport(Vector3dc move, Quaterniondc turn) {
        steer(move, turn, timeline.engine().stepTime());
        timeline.jumped();
    }

    private void steer(Vector3dc move, Quaterniondc turn, double by) {
        Vector3dc offset = Require.vector("move", move);
        Quaterniondc orientation = BodyObject.unit(turn);
        for (Track track : tracks()) {
            track.steer(
                    timeline.engine().stepTime(),
                    by,
                    track.home(new Pose()).place.add(offset),
                    orientation);
        }
    }
}
