package org.muslin;

import java.util.List;
import org.muslin.step.Problem;

/** Every reason found so far to doubt a run's answer. */
public record Health(List<Problem> problems) {
    public Health {
        problems = List.copyOf(problems);
    }

    public boolean healthy() {
        return problems.isEmpty();
    }

    /** A sentence or two for each problem, with the object, the time and the cure. */
    public List<String> messages() {
        return problems.stream().map(Problem::message).toList();
    }
}
