package org.muslin.file;

import static org.muslin.file.Form.*;

/** The keys of bodies, contact and sensors. */
final class BodyForm {
    static final Form CONTACT = keys().key(
                    "friction", NUMBER, "Coulomb's coefficient. A pair takes the geometric mean. The default is 0.4.")
            .planned("max_penetration", "damping_ratio", "stiffness", "damping");

    static final Form DAMPING = keys().key(
                    "linear", NUMBER, "Per second: 5 makes velocity decay as exp(-5 t). The default is none.")
            .planned("angular");

    private static final Keys ROUND = keys().required("radius", NUMBER, "In m.");
    private static final Form ROD = ROUND.required("length", NUMBER, "Along z, in m.");

    private static final Form ANIMATION = keys().required(
                    "file", FILE, "A PC2 cache, or OBJ files such as walk_####.obj.")
            .key("frame_rate", NUMBER, "Frames a second. The default is the scene's.");

    static final Form BODY = ObjectForm.PLACED
            .key("plane", keys(), "z = 0, solid below.")
            .key("sphere", ROUND, "Centred.")
            .key("box", keys().required("size", VECTOR, "In m."), "Centred.")
            .key("cylinder", ROD, "Centred, along z.")
            .key("capsule", ROD, "Centred, along z. Its length is between the centres of the caps.")
            .key("mesh", ObjectForm.MESH, "Triangles from a file, open or closed.")
            .key("animation", ANIMATION, "Deforms a mesh body.")
            .key("motion", ObjectForm.MOTION, "Offsets from the start pose, linear between keys.")
            .key("contact", CONTACT, "The default is the scene's.")
            .planned("mass", "material", "velocity", "angular_velocity", "damping");

    private static final Form PROBE = keys().required("object", TEXT, "A cloth's or body's name.")
            .required("at", VECTOR, "Where the point starts, in m.");

    static final Form SENSOR = keys().required("name", TEXT, "Names the sensor and its file.")
            .key("probe", PROBE, "The position and displacement of a point.")
            .planned("contact", "pin", "energy", "marker", "base_marker", "rate");

    private BodyForm() {}
}
