package org.muslin.render;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;

/** Steps an animation on a thread of its own, never faster than real time, and offers its newest frame. */
final class Player implements AutoCloseable {
    private final Animation animation;
    private final Runnable onChange;
    private final CompletableFuture<Void> running;
    private volatile Snapshot latest;
    private volatile boolean finished;

    // Guarded by this.
    private boolean paused;
    private boolean resetWanted;
    private boolean closed;

    /** Starts playing. {@code onChange} is called on the player's thread after each new frame. */
    Player(Animation animation, Runnable onChange) {
        this.animation = animation;
        this.onChange = onChange;
        latest = animation.snapshot();
        finished = animation.finished();
        running = CompletableFuture.runAsync(this::play, task -> new Thread(task, "muslin-player").start());
    }

    Snapshot latest() {
        return latest;
    }

    boolean finished() {
        return finished;
    }

    /** Whether the animation threw, in which case {@link #close} throws the same. */
    boolean failed() {
        return running.isCompletedExceptionally();
    }

    synchronized boolean paused() {
        return paused;
    }

    synchronized void togglePause() {
        paused = !paused;
        notifyAll();
    }

    synchronized void reset() {
        resetWanted = true;
        notifyAll();
    }

    private void play() {
        try {
            long due = System.nanoTime();
            while (awaitWork(due)) {
                long started = System.nanoTime();
                double before = latest.time();
                if (takeReset()) {
                    animation.reset();
                } else {
                    animation.step();
                }
                latest = animation.snapshot();
                finished = animation.finished();
                onChange.run();
                due = started + (long) (1e9 * Math.max(0, latest.time() - before));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits for a reset, or for the next frame to be wanted and due. Returns false once closed. */
    private synchronized boolean awaitWork(long due) throws InterruptedException {
        while (!closed && !resetWanted) {
            long early = due - System.nanoTime();
            if (paused || finished) {
                wait();
            } else if (early > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, early);
            } else {
                break;
            }
        }
        return !closed;
    }

    private synchronized boolean takeReset() {
        boolean wanted = resetWanted;
        resetWanted = false;
        return wanted;
    }

    /** Waits for the frame in hand, after which the animation is the caller's again. */
    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        try {
            running.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
