package org.muslin.step;

import java.util.ArrayList;
import java.util.List;
import org.muslin.backend.Total;

final class Monitor {
    private final Step step;
    final List<Problem> problems = new ArrayList<>();
    long steps, corrections, cycles;
    double energy, work;

    Monitor(Step step, Accuracy accuracy) {
        this.step = step;
    }

    void count() {
        corrections++;
        cycles += (long) step.dials.get(Total.CYCLES);
    }

    void unconverged(double error) {
        if (problems.isEmpty())
            problems.add(new Problem(Problem.Kind.UNCONVERGED, "", step.end(), "unconverged " + error));
    }

    boolean gainsEnergy() {
        return false;
    }

    double energy() {
        return energy;
    }

    boolean stopped() {
        return false;
    }

    void commit() {
        steps++;
        work += step.dials.get(Total.WORK);
        energy = step.dials.get(Total.KINETIC) + step.dials.get(Total.ELASTIC) - work;
        step.commit();
    }
}
