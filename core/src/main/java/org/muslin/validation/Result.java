package org.muslin.validation;

import java.util.List;

/**
 * What a case measured.
 *
 * @param device the name of the processor that it ran on
 * @param problems all that {@code health()} reported in its runs of the default solver
 */
public record Result(Case of, String device, List<Reading> readings, List<String> problems, List<Plot.Point> points) {
    public Result {
        readings = List.copyOf(readings);
        problems = List.copyOf(problems);
        points = List.copyOf(points);
    }

    public boolean healthy() {
        return problems.isEmpty();
    }

    public boolean passed() {
        return healthy() && readings.stream().noneMatch(reading -> reading.verdict() == Reading.Verdict.FAIL);
    }
}
