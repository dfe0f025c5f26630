package org.muslin;

import java.util.Arrays;
import org.muslin.step.FrameClock;
import org.muslin.step.Stage;

/** How one frame went. */
public final class FrameReport {
    private final double[] seconds;
    private final boolean converged;

    FrameReport(FrameClock clock) {
        seconds = Arrays.stream(Stage.values()).mapToDouble(clock::seconds).toArray();
        converged = !clock.cutShort();
    }

    /** The wall time that it took. */
    public double seconds() {
        return Arrays.stream(seconds).sum();
    }

    /** One stage's part of that. A device works on while the host queues, so there it is the time spent waiting. */
    public double seconds(Stage stage) {
        return seconds[stage.ordinal()];
    }

    /** False if accuracy was given up to keep to the {@link Simulation#timeBudget time budget}. */
    public boolean converged() {
        return converged;
    }
}
