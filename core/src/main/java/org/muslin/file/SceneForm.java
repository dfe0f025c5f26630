package org.muslin.file;

import static org.muslin.file.Form.*;

/** The keys at the top of a scene file. */
final class SceneForm {
    private static final Form AIR = keys().key("density", NUMBER, "In kg/m3. The default is 1.2.")
            .key("wind", VECTOR, "In m/s. The default is none.");

    private static final Form SOLVER = keys().key(
                    "tolerance", NUMBER, "The position error that a step may leave, in m.")
            .key("iterations", INTEGER, "A fixed count of plain VBD sweeps, as a baseline.")
            .key("step", NUMBER, "With iterations: the time step, in s.")
            .key("start", choice("inertial", "adaptive"), "With iterations: each step's first guess.")
            .key("chebyshev", NUMBER, "With iterations: the spectral radius for Chebyshev acceleration, under 1.")
            .key("block", choice("clean", "isotropic"), "With iterations: the kind of each vertex's Hessian.");

    static final Form SCENE = keys().required("duration", NUMBER, "In s.")
            .key("settle", NUMBER, "Seconds simulated before frame 0, with all motion held. The default is 0.")
            .key("frame_rate", NUMBER, "Frames of output a second. The default is 60.")
            .key("gravity", VECTOR, "In m/s2. The default is [0, 0, -9.81].")
            .key("air", AIR, "Left out, the scene is in a vacuum.")
            .key("contact", BodyForm.CONTACT, "For the objects that have none of their own.")
            .key("solver", SOLVER, "Left out, the engine chooses step and iterations, and converges.")
            .key("cloths", list(ClothForm.CLOTH), "The deformable sheets.")
            .key("bodies", list(MechanismForm.BODY), "The fixed, moving and free bodies.")
            .key("strands", list(MechanismForm.STRAND), "Hair and cord: chains of springs.")
            .key(
                    "springs",
                    list(MechanismForm.SPRING),
                    "Springs with dampers, between vertices, bodies and fixed points.")
            .key("seams", list(ClothForm.SEAM), "Stitches that draw edges together and hold them.")
            .key("sewing", ClothForm.SEWING, "How the seams close.")
            .key("damping", BodyForm.BODY_DAMPING, "For strands, and for free bodies that have none of their own.")
            .key("sensors", list(BodyForm.SENSOR), "Each writes sensors/NAME.csv.")
            .key("$schema", TEXT, "Where an editor finds this schema. Muslin passes over it.");

    private SceneForm() {}
}
