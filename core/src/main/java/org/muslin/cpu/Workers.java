package org.muslin.cpu;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A persistent pool for jobs of a few microseconds. Each thread starts on the same share of the tiles every time, which
 * keeps them in its cache, and then takes what the others have left. The caller works too, and never waits for a thread
 * that the system has not scheduled.
 */
final class Workers implements AutoCloseable {
    interface Job {
        void run(int thread, int fromTile, int toTile);
    }

    /** Longs between two shares, to keep them on separate cache lines. */
    private static final int SPACING = 16;
    /** How long a thread looks for work before it sleeps, in ns: longer than the gaps within a step. */
    private static final long ALERT = 300_000;

    private final Thread[] threads;
    /** For each thread: the next tile of its share in the low half, and the end in the high half. */
    private final AtomicLongArray shares;

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger sleepers = new AtomicInteger();
    private volatile boolean closed;
    private volatile @Nullable Throwable failure;
    // Published by the writes to the shares, and read only after a successful claim.
    private Job job = (thread, from, to) -> {};
    private int grain;

    Workers(int count) {
        shares = new AtomicLongArray((count + 1) * SPACING);
        threads = new Thread[count - 1];
        for (int i = 0; i < threads.length; i++) {
            int thread = i + 1;
            threads[i] = new Thread(() -> serve(thread), "muslin-worker-" + thread);
            threads[i].setDaemon(true);
            threads[i].start();
        }
    }

    int count() {
        return threads.length + 1;
    }

    /** Runs a job on all the tiles, in pieces of at least {@code least} tiles. */
    void run(Job task, int fromTile, int toTile, int least) {
        int tiles = toTile - fromTile;
        int parts = Math.min(count(), tiles / least);
        if (parts < 2) {
            task.run(0, fromTile, toTile);
            return;
        }
        job = task;
        grain = Math.max(least, tiles / (8 * parts));
        unfinished.set(tiles);
        for (int i = parts - 1; i >= 0; i--) {
            long start = fromTile + (long) tiles * i / parts;
            long end = fromTile + (long) tiles * (i + 1) / parts;
            shares.set((i + 1) * SPACING, (end << Integer.SIZE) | start);
        }
        if (sleepers.get() > 0) wake();
        work(0);
        for (int spins = 0; unfinished.get() > 0; spins++) {
            if (spins < 10_000) Thread.onSpinWait();
            else LockSupport.parkNanos(1); // the thread that holds the last piece may need this core
        }
        Throwable thrown = failure;
        if (thrown != null) throw new IllegalStateException("A kernel failed.", thrown);
    }

    private boolean work(int thread) {
        int done = 0;
        for (int i = 0, owner = thread; i < count(); i++, owner = owner + 1 == count() ? 0 : owner + 1) {
            int index = (owner + 1) * SPACING;
            for (long share = shares.get(index);
                    (int) share < (int) (share >> Integer.SIZE);
                    share = shares.get(index)) {
                int from = (int) share;
                int to = Math.min(from + Math.max(1, grain), (int) (share >> Integer.SIZE));
                if (!shares.compareAndSet(index, share, share + to - from)) continue;
                try {
                    job.run(thread, from, to);
                } catch (RuntimeException | Error e) {
                    failure = e;
                }
                done += to - from;
            }
        }
        if (done > 0) unfinished.addAndGet(-done);
        return done > 0;
    }

    private void serve(int thread) {
        long lastWork = System.nanoTime();
        for (int spins = 0; !closed; spins++) {
            if (work(thread)) {
                spins = -1;
            } else if (spins == 0) {
                lastWork = System.nanoTime();
            } else if (spins % 64 != 0 || System.nanoTime() - lastWork < ALERT) {
                Thread.onSpinWait();
            } else {
                sleepers.incrementAndGet();
                if (!work(thread) && !closed) LockSupport.park(this);
                sleepers.decrementAndGet();
                spins = -1;
            }
        }
    }

    private void wake() {
        for (Thread thread : threads) LockSupport.unpark(thread);
    }

    @Override
    public void close() {
        closed = true;
        wake();
    }
}
