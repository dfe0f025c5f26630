package org.muslin.file;

import static org.muslin.file.Form.*;

/** The keys of free bodies, springs and strands. */
final class MechanismForm {
    private static final Form DRAG = keys().required("coefficient", NUMBER, "The drag coefficient.")
            .key("area", NUMBER, "In m2. The default is a quarter of the surface, which is the mean shadow.")
            .key("centre", VECTOR, "The aerodynamic centre, in the body's frame. The default is the centre of mass.");

    private static final Form LOAD = keys().key("force", VECTOR, "In N.")
            .key("torque", VECTOR, "In N m.")
            .key("at", VECTOR, "Where the force's point starts, in m. The default is the centre of mass.")
            .key("ramp", NUMBER, "The seconds that it takes to grow. The default is 0.")
            .key("delay", NUMBER, "The seconds before it starts. The default is 0.");

    static final Form BODY = BodyForm.BODY
            .key("mass", NUMBER, "In kg. It makes the body free.")
            .key("material", ClothForm.MATERIAL, "In place of mass: its density fills the shape.")
            .key("velocity", VECTOR, "A free body's at the start, in m/s.")
            .key("angular_velocity", VECTOR, "A free body's at the start, in degrees a second about the scene's axes.")
            .key("damping", BodyForm.BODY_DAMPING, "Slows a free body. What it leaves out is the scene's.")
            .key("drag", DRAG, "The air's force on a free body. The default is none.")
            .key("loads", list(LOAD), "Forces and torques on a free body.");

    private static final Form END = keys().key("point", VECTOR, "A fixed point, in m.")
            .key("object", TEXT, "A body's, cloth's or strand's name.")
            .key("at", VECTOR, "Where the end starts on that object, in m. On a body the default is its centre.")
            .key("vertex", INTEGER, "In place of at: a cloth's or strand's vertex, counted from 0.");

    static final Form SPRING = keys().key("name", TEXT, "Names the spring in error messages.")
            .required("from", END, "One end.")
            .required("to", END, "The other end.")
            .required("stiffness", NUMBER, "In N/m.")
            .key("damping", NUMBER, "In N s/m. The default is 0.")
            .key("damping_ratio", NUMBER, "In place of damping: 1 is critical for the masses at its ends.")
            .key("length", NUMBER, "At rest, in m. The default is the distance that its ends start at.");

    private static final Form PIN = keys().key("name", TEXT, "For sensors and programs to refer to.")
            .key("vertices", list(INTEGER), "Counted from 0 along the strand.")
            .key("box", list(2, VECTOR), "Two opposite corners: the vertices that start inside.")
            .key("motion", ObjectForm.MOTION, "Offsets from the start, linear between keys.")
            .key("follow", TEXT, "The name of a body that carries the vertices.");

    static final Form STRAND = keys().required("name", TEXT, "Names the object and its files.")
            .key("from", VECTOR, "Where a straight strand starts, in m.")
            .key("to", VECTOR, "Where it ends, in m.")
            .key("segments", INTEGER, "Of a straight strand. The default is 20.")
            .key("points", list(VECTOR), "In place of those: each vertex, in m.")
            .key("radius", NUMBER, "In m. The default is 0.001.")
            .key("mass", NUMBER, "Of the whole strand, in kg. The default has the density of water.")
            .key("stiffness", NUMBER, "From end to end, in N/m. By default its own weight stretches it 0.1 %.")
            .key("damping", NUMBER, "From end to end, in N s/m.")
            .key("damping_ratio", NUMBER, "In place of damping: that of its slowest stretching mode. The default is 1.")
            .key("bending", NUMBER, "Its bending stiffness, in N m2. The default is 0.")
            .key("velocity", VECTOR, "At the start, in m/s.")
            .key("contact", keys().key("friction", NUMBER, "Coulomb's coefficient."), "The default is the scene's.")
            .key("pins", list(PIN), "Each holds some vertices.");

    private MechanismForm() {}
}
