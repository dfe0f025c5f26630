package org.muslin.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C, or the system's request to end, into a flag, and holds the process until the run has closed this. */
final class Interruption implements AutoCloseable {
    /** After this the process ends anyway, and the run's last checkpoint stands. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook;
    private volatile boolean asked;

    Interruption(PrintWriter err) {
        hook = new Thread(() -> hold(err), "muslin-interruption");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    private void hold(PrintWriter err) {
        asked = true;
        err.println("Stopping at the end of this frame.");
        try {
            if (!closed.await(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
                err.println("muslin: the frame takes too long to wait for. --resume goes on from the last checkpoint.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Runtime.getRuntime().halt(Status.FAILED);
    }

    boolean asked() {
        return asked;
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException ending) {
            // The hook is running, and ends the process.
        }
    }
}
