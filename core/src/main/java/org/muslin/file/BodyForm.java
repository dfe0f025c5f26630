package org.muslin.file;

import static org.muslin.file.Form.*;

/** The keys of bodies, contact and sensors. */
final class BodyForm {
    static final Form CONTACT = keys().key(
                    "friction", NUMBER, "Coulomb's coefficient. A pair takes the geometric mean. The default is 0.4.")
            .key(
                    "rolling_friction",
                    NUMBER,
                    "The torque against rolling, over normal force times radius. The default is 0.")
            .key(
                    "max_penetration",
                    NUMBER,
                    "How deep a free body rests under its own weight, in m. Left out, contact is hard.")
            .key("stiffness", NUMBER, "In place of max_penetration: in N/m, for all the points that touch together.")
            .key("damping_ratio", NUMBER, "1, the default, settles fastest. Less bounces, and more creeps.")
            .key("damping", NUMBER, "In place of damping_ratio: in N s/m.");

    static final Keys DAMPING =
            keys().key("linear", NUMBER, "Per second: 5 makes velocity decay as exp(-5 t). The default is none.");

    static final Form BODY_DAMPING = DAMPING.key("angular", NUMBER, "The same for spin.")
            .key("linear_threshold", NUMBER, "In m/s: a slower body is left alone. The default is 0.")
            .key("angular_threshold", NUMBER, "The same for spin, in degrees a second.")
            .key("max_angular_speed", NUMBER, "A cap on spin, in degrees a second. The default is none.");

    private static final Keys ROUND = keys().required("radius", NUMBER, "In m.");
    private static final Form ROD = ROUND.required("length", NUMBER, "Along z, in m.");

    private static final Form ANIMATION = keys().required(
                    "file", FILE, "A PC2 cache, or OBJ files such as walk_####.obj.")
            .key("frame_rate", NUMBER, "Frames a second. The default is the scene's.");

    /** {@link MechanismForm#BODY} adds the keys of a free one. */
    static final Keys BODY = ObjectForm.PLACED
            .key("plane", keys(), "z = 0, solid below.")
            .key("sphere", ROUND, "Centred.")
            .key("box", keys().required("size", VECTOR, "In m."), "Centred.")
            .key("cylinder", ROD, "Centred, along z.")
            .key("capsule", ROD, "Centred, along z. Its length is between the centres of the caps.")
            .key("mesh", ObjectForm.MESH, "Triangles from a file, open or closed.")
            .key("animation", ANIMATION, "Deforms a mesh body.")
            .key("motion", ObjectForm.MOTION, "Offsets from the start pose, linear between keys.")
            .key("contact", CONTACT, "The default is the scene's.");

    private static final Form PROBE = keys().required("object", TEXT, "An object's name.")
            .required("at", VECTOR, "Where the point starts, in m.");

    private static final Form PAIR_OF_OBJECTS = keys().required("action", TEXT, "The object that the forces act on.")
            .required("base", TEXT, "The object that they come from.");

    private static final Form MARKER = keys().key("position", VECTOR, "Its origin, in m.")
            .key("rotation", VECTOR, "In degrees, about x, then y, then z.")
            .key("on", TEXT, "A body that it rides on. Position and rotation are then in that body's frame.");

    static final Form SENSOR = keys().required("name", TEXT, "Names the sensor and its file.")
            .key("probe", PROBE, "The position and displacement of a point.")
            .key("contact", PAIR_OF_OBJECTS, "The forces and torques between two objects.")
            .key("pin", TEXT, "The force and torque with which the pins of that name hold.")
            .key(
                    "energy",
                    either(FLAG, keys()),
                    "The scene's kinetic, elastic and potential energy. Write energy: true.")
            .key("marker", MARKER, "The frame of forces and torques. The default is a free body's own, or the scene's.")
            .key("base_marker", MARKER, "Another for the base of a contact.")
            .key("rate", NUMBER, "Rows a second. The default is one a frame.");

    private BodyForm() {}
}
