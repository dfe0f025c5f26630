package org.muslin;

import java.util.Optional;
import org.muslin.backend.Processor;
import org.muslin.input.Words;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Air;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Solver;
import org.muslin.step.Engine;

/** Catches a driver that builds the kernels and then computes wrongly, by running a tiny scene on it and the CPU. */
final class SelfTest {
    /** In s. The sheet meets the ball in the first frame, and its free edges then fall about 2 cm. */
    private static final double DURATION = 4 / 60.0;

    /** In m rms: far above rounding, and far below the motion. */
    private static final double AGREEMENT = 2e-4;

    /** The candidate's launches for each of the CPU's. A sound GPU needs a few, since it enqueues cycles in batches. */
    private static final int PATIENCE = 20;

    /** Air, a pin and contact, with enough vertices for a coarse level, in counts that fill no work-group. */
    private static final Scene SCENE = Scene.empty()
            .air(Air.STILL)
            .solver(Solver.tolerance(AGREEMENT / 20))
            .add(Cloth.of("sheet", Mesh.grid(0.12, 0.1, 13, 11)).pin(Pin.vertices(0)))
            .add(Body.sphere("ball", 0.04).position(0.01, 0.005, -0.041));

    private SelfTest() {}

    /** What is wrong with the candidate's answer, if anything. Throws DeviceException if it gives none. */
    static Optional<String> fault(Processor candidate, Processor cpu) {
        Rationed counted = new Rationed(cpu, Long.MAX_VALUE);
        double[] reference = run(counted);
        double[] answer = run(new Rationed(candidate, PATIENCE * counted.launches()));
        double squares = 0;
        for (int i = 0; i < answer.length; i++) {
            squares += (answer[i] - reference[i]) * (answer[i] - reference[i]);
        }
        double rms = Math.sqrt(3 * squares / answer.length);
        if (!Double.isFinite(rms)) {
            return Optional.of("its positions are not finite");
        }
        return rms <= AGREEMENT
                ? Optional.empty()
                : Optional.of("its positions differ from the CPU's by " + Words.length(rms));
    }

    private static double[] run(Processor processor) {
        try (Engine engine = new Engine(SCENE, processor)) {
            engine.advanceTo(DURATION);
            double[] xyz = new double[3 * SCENE.cloths().get(0).mesh().vertexCount()];
            engine.positions(0, xyz);
            return xyz;
        }
    }
}
