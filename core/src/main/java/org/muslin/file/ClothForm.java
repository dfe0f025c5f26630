package org.muslin.file;

import static org.muslin.file.Form.*;

/** The keys of cloths and materials. */
final class ClothForm {
    private static final Form YARNS = either(NUMBER, PAIR);

    static final Form MATERIAL = either(
            TEXT,
            keys().key("base", TEXT, "A library material, whose other values are kept.")
                    .key("thickness", NUMBER, "In m.")
                    .key("density", NUMBER, "A solid's, in kg/m3.")
                    .key("young", NUMBER, "A solid's Young's modulus, in Pa.")
                    .key("poisson", NUMBER, "A solid's Poisson's ratio.")
                    .key("yield", NUMBER, "A solid's yield stress, in Pa. Without one it is elastic.")
                    .key("hardening", NUMBER, "The rise of the yield stress for a plastic strain of one, in Pa.")
                    .key("elastic", FLAG, "Makes a solid ignore its yield stress, such as its base's.")
                    .key("areal_density", NUMBER, "A fabric's, in kg/m2.")
                    .key("stretch", YARNS, "A fabric's stiffness along [warp, weft], in N/m.")
                    .key("shear", NUMBER, "A fabric's shear stiffness, in N/m.")
                    .key("bending", YARNS, "A fabric's bending stiffness along [warp, weft], in N m.")
                    .key("bending_length", YARNS, "In place of bending: the lengths of the cantilever test, in m.")
                    .key("damping", NUMBER, "A relaxation time that resists deformation, in s. The default is 0.005.")
                    .key("max_strain", NUMBER, "The stretch, as a share, past which the run is unhealthy."));

    private static final Form GRID = keys().required("size", PAIR, "Along x and y, in m.")
            .key("cell", NUMBER, "The size of a cell, in m.")
            .key("vertices", list(2, INTEGER), "How many along x and y, in place of cell.");

    private static final Form DISC =
            keys().required("radius", NUMBER, "In m.").required("cell", NUMBER, "The distance between rings, in m.");

    private static final Keys REST = keys().key("rest", FILE, "A mesh with the same vertices, in the rest shape.");

    private static final Keys SELECTION = keys().key(
                    "vertices", list(INTEGER), "Counted from 0, in the order of the output.")
            .key("box", list(2, VECTOR), "The vertices that start between two corners, in scene coordinates.")
            .key("group", TEXT, "The vertices of a group of the mesh.");

    private static final Form PIN = keys().key("name", TEXT, "For sensors and programs to refer to.")
            .and(SELECTION)
            .key("clamp", FLAG, "Holds the slope too.")
            .key("motion", ObjectForm.MOTION, "Offsets from the start, linear between keys.")
            .key("follow", TEXT, "A body to move with.");

    private static final Form LOAD = SELECTION
            .key("force", VECTOR, "The total, in N.")
            .key("pressure", NUMBER, "Along the normals, in Pa. Without a selection it is on the whole cloth.")
            .key("ramp", NUMBER, "The seconds that it takes to grow. The default is 0.");

    static final Form CLOTH = ObjectForm.PLACED
            .key("grid", GRID, "A rectangle, centred in the xy-plane.")
            .key("disc", DISC, "Centred in the xy-plane.")
            .key("mesh", ObjectForm.MESH.and(REST), "A sheet from a file.")
            .and(REST)
            .key("material", MATERIAL, "A library name, or values. The default is cotton.")
            .key("velocity", VECTOR, "At the start, in m/s.")
            .key("warp", VECTOR, "The warp's direction, projected onto the surface.")
            .key("warp_angle", NUMBER, "Turns the warp about the normal, in degrees: 45 is the bias. The default is 0.")
            .key("damping", BodyForm.DAMPING, "Slows all motion. The default is none.")
            .key("contact", BodyForm.CONTACT, "The default is the scene's.")
            .key("self_contact", FLAG, "Keeps folds from passing through each other. The default is true.")
            .key("pins", list(PIN), "Each holds some vertices.")
            .key("loads", list(LOAD), "Each is a force or a pressure.")
            .key("sew_loose_edges", FLAG, "Takes the lines of the mesh's OBJ as stitches. The default is true.")
            .planned("angular_velocity");

    private static final Form EDGE = keys().required("cloth", TEXT, "Its name.").and(SELECTION);

    static final Form SEAM = keys().key("from", EDGE, "One edge, which is matched to the other end to end.")
            .key("to", EDGE, "The other edge.")
            .key("cloth", either(TEXT, list(2, TEXT)), "With pairs: the cloth, or the first and the second.")
            .key("pairs", list(list(2, INTEGER)), "In place of from and to: the two vertices of each stitch.");

    static final Form SEWING = keys().key("time", NUMBER, "The seconds that seams take to close. The default is 0.5.")
            .key("weightless", FLAG, "A cloth with an open seam has no weight until then. The default is true.");

    private ClothForm() {}
}
