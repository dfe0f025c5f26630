package org.muslin.step;

import org.muslin.rigid.Pace;
import org.muslin.scene.Solver;

/** For a scene without cloth, where the mechanism alone chooses the steps. A fixed step is by implicit Euler. */
final class MechanismStepper implements Stepper {
    /** The first step is by implicit Euler, so it is short. */
    private static final double FIRST = Accuracy.LONGEST_STEP / 16;

    /** A step this short is accepted whatever its error. The floor rises while steps fail, so that any scene ends. */
    private static final double SHORTEST = Accuracy.LONGEST_STEP / 16384;

    private static final double SHORTEST_WHEN_FAILING = Accuracy.LONGEST_STEP / 4;

    /** Variable-step BDF2 is stable up to 2.4. */
    private static final double GROWTH = 2;

    private final Step step;
    private final Monitor monitor;
    private final Pace pace;
    private double length = FIRST;
    private double shortest = SHORTEST;
    private boolean secondOrder;

    MechanismStepper(Step step, Monitor monitor) {
        this.step = step;
        this.monitor = monitor;
        pace = step.mechanism.pace;
    }

    @Override
    public void advance(double until) {
        if (step.model.scene().solver() instanceof Solver.FixedCount fixed) {
            step.pose(Stepper.next(step.time(), until, fixed.step()), false, false);
            monitor.commit();
            return;
        }
        length = Math.min(length, Math.min(pace.longest(), StepControl.TURN / step.bodies.spin(step.time())));
        while (true) {
            length = Math.max(shortest, length);
            step.pose(Stepper.next(step.time(), nextKey(until), length), secondOrder, false);
            double posed = step.end() - step.time();
            double factor = pace.shortening();
            if (factor < 1 && Math.min(length, posed) > shortest) {
                length = posed * Math.max(0.25, factor);
            } else if (secondOrder && (pace.struck() || monitor.gainsEnergy())) {
                secondOrder = false;
            } else {
                secondOrder = !pace.struck();
                shortest = pace.converged()
                        ? Math.max(SHORTEST, shortest / GROWTH)
                        : Math.min(SHORTEST_WHEN_FAILING, shortest * GROWTH);
                length = Math.min(Accuracy.LONGEST_STEP, GROWTH * posed);
                monitor.commit();
                return;
            }
        }
    }

    /** Steps land on keys, where a pin or a body changes course. */
    private double nextKey(double until) {
        for (double key : step.keyTimes) {
            if (key > step.time() + SHORTEST) return key < until - SHORTEST ? key : until;
        }
        return until;
    }

    @Override
    public void keep(Archive hints) {
        length = hints.number("length", length);
        shortest = hints.number("shortest", shortest);
        secondOrder = hints.flag("second_order", secondOrder);
    }
}
