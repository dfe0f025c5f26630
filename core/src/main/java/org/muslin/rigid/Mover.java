package org.muslin.rigid;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.convex.Hull;
import org.muslin.scene.Contact;

/** Something that collides as one: a body, or one segment of a strand. */
public abstract sealed class Mover permits Obstacle, Unknown {
    /** Where it is at the step's start, and at its end as far as the solver has got. Between steps they are equal. */
    public final Pose start = new Pose();

    public final Pose now = new Pose();

    final Clock clock;
    final String name;
    /** Its object's number in the scene. */
    final int object;

    final Contact contact;
    /** In kg; infinite unless it is free. */
    final double mass;

    Mover(Clock clock, String name, int object, Contact contact, double mass) {
        this.clock = clock;
        this.name = name;
        this.object = object;
        this.contact = contact;
        this.mass = mass;
    }

    public String name() {
        return name;
    }

    public int object() {
        return object;
    }

    public Contact contact() {
        return contact;
    }

    /** At the iterate. */
    abstract Hull hull();

    /** Adds a multiple of the move of one of its points to a term's numbers. */
    void join(Term term, Vector3dc point, double weight) {}

    /** The same for its turn. */
    void joinTurn(Term term, double weight) {}

    /** Of a point of one of its leaves, at the iterate. */
    abstract Vector3d velocity(int leaf, Vector3dc point, Vector3d result);

    /** The same, before anything in this step acted on it. */
    abstract Vector3d arrival(int leaf, Vector3dc point, Vector3d result);

    /** Its angular velocity at the iterate, in rad/s. */
    abstract Vector3d spin(Vector3d result);

    /** How far a point that it carried would move from the iterate, to first order, by the nodes' moves or its script. */
    abstract Vector3d sweep(Vector3dc point, Vector3d result);

    /** How far it turns in that, in radians. */
    abstract double sweepTurn();

    /** How much further than that a point of its surface may move, in m. */
    double slack() {
        return 0;
    }

    /** Whether it is meant to overlap a body, if it starts so. */
    boolean rootedIn(Mover body) {
        return false;
    }

    /** Tells it of a soft contact, by its frequency and by the rate at which its damper alone would stop it. */
    void feel(double frequency, double decay) {}
}
