package org.muslin.step;

import java.util.List;
import org.muslin.input.Words;
import org.muslin.rigid.Balance;
import org.muslin.rigid.Mechanism;
import org.muslin.step.Problem.Kind;

/** Watches free bodies and strands for signs of a wrong answer, as {@link Monitor} does the cloth. */
final class MechanismWatch {
    private static final String CURE =
            " Look for something that is squeezed between bodies, and check the scene's units.";

    private final Mechanism mechanism;
    private final List<Problem> problems;

    MechanismWatch(Mechanism mechanism, List<Problem> problems) {
        this.mechanism = mechanism;
        this.problems = problems;
    }

    /** Reports an iterate that has overflowed, and gives it up. */
    boolean overflowed(double time) {
        if (Double.isFinite(mechanism.balance.kinetic())) return false;
        report(Kind.NON_FINITE, mechanism.balance.fastest(), "overflowed, and the simulation stopped", time);
        mechanism.abandon();
        return true;
    }

    /** Looks at the step that is about to be committed. */
    void inspect(double time) {
        if (!mechanism.any()) return;
        if (!mechanism.pace.converged()) {
            report(Kind.UNCONVERGED, mechanism.balance.fastest(), "was left unsolved by the shortest step", time);
        }
        Balance.Overlap overlap = mechanism.balance.overlap().orElse(null);
        if (overlap != null) {
            String what = "sank " + Words.length(overlap.depth()) + " into " + Words.quote(overlap.other());
            report(Kind.PENETRATION, overlap.object(), what, time);
        }
    }

    void gained(double joules, double time) {
        report(
                Kind.ENERGY_GAIN,
                mechanism.balance.fastest(),
                "gained " + Words.number(joules) + " J from nowhere",
                time);
    }

    private void report(Kind kind, String object, String what, double time) {
        if (problems.stream().anyMatch(p -> p.kind() == kind && p.object().equals(object))) return;
        String message = "Object " + Words.quote(object) + " " + what + " at " + Words.number(time) + " s." + CURE;
        problems.add(new Problem(kind, object, time, message));
    }
}
