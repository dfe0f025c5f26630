package org.muslin.cli;

import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on a terminal, and nothing in a pipe or a log. */
final class Progress implements AutoCloseable {
    private static final int COLUMNS = 79;
    private static final Duration REDRAW = Duration.ofMillis(200);

    private final @Nullable ProgressBar bar;

    // The launcher picks the console that is null without a terminal, on every version of Java.
    @SuppressWarnings("SystemConsoleNull")
    Progress(String task, long steps) {
        bar = System.console() == null
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(steps)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis((int) REDRAW.toMillis())
                        .setConsumer(new ConsoleProgressBarConsumer(System.out, COLUMNS))
                        .clearDisplayOnFinish()
                        .build();
    }

    void step() {
        if (bar != null) {
            bar.step();
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }
}
