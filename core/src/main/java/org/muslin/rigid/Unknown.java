package org.muslin.rigid;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.scene.Contact;

/** A mover that the solver places, by two nodes. */
public abstract sealed class Unknown extends Mover permits FreeBody, Segment {
    /** What cloth does to it. */
    public final Cradle cradle = new Cradle(this);

    /** Of mass, at the iterate. */
    final Vector3d centre = new Vector3d();

    final Node first;
    final Node second;

    private final Vector3d u = new Vector3d();
    private final Vector3d v = new Vector3d();

    Unknown(Clock clock, String name, int object, Contact contact, double mass, Node first, Node second) {
        super(clock, name, object, contact, mass);
        this.first = first;
        this.second = second;
    }

    public Vector3dc centre() {
        return centre;
    }

    abstract Ringing ringing();

    /** Makes a term's six numbers its centre's move and its turn. */
    abstract void joinTwist(Term term);

    /** A point's part in a motion of the two nodes. */
    abstract Vector3d follow(Vector3dc point, Vector3dc ofFirst, Vector3dc ofSecond, Vector3d result);

    @Override
    Vector3d velocity(int leaf, Vector3dc point, Vector3d result) {
        return follow(point, first.newVelocity(u), second.newVelocity(v), result);
    }

    @Override
    Vector3d arrival(int leaf, Vector3dc point, Vector3d result) {
        return follow(point, first.velocity, second.velocity, result);
    }

    @Override
    Vector3d sweep(Vector3dc point, Vector3d result) {
        return follow(point, first.move, second.move, result);
    }

    @Override
    void feel(double frequency, double decay) {
        ringing().touch(frequency, decay);
    }

    /** Notes that a spring or a damper pulls on it, for the choice of steps. */
    public void hang(double stiffness, double damping, double movedMass) {
        ringing().hang(Math.sqrt(stiffness / movedMass), damping / movedMass);
    }
}
