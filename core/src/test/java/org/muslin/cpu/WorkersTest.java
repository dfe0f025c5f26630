package org.muslin.cpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The time limit only turns a deadlock into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    private static final int TILES = 96;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7})
    void everyTileIsRunExactlyOnceBeforeTheCallReturns(int threads) {
        Random random = new Random(threads);
        try (Workers workers = new Workers(threads)) {
            for (int round = 0; round < 30_000; round++) {
                // Few ranges, so that a slow thread may meet the same share again in a later job.
                int first = 16 * random.nextInt(3);
                int end = first + random.nextInt(TILES - first + 1);
                AtomicIntegerArray visits = new AtomicIntegerArray(TILES);
                workers.run(
                        (thread, from, to) -> {
                            for (int tile = from; tile < to; tile++) visits.incrementAndGet(tile);
                        },
                        first,
                        end,
                        1 + random.nextInt(4));
                for (int tile = 0; tile < TILES; tile++) {
                    if (visits.get(tile) != (tile >= first && tile < end ? 1 : 0)) {
                        throw new AssertionError("tiles " + first + " to " + end + " were visited " + visits);
                    }
                }
                if (round % 1000 == 0) LockSupport.parkNanos(1_000_000); // lets the threads fall asleep
            }
        }
    }

    @Test
    void everyThreadTakesPartAndEndsOnClose() throws InterruptedException {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        try (Workers workers = new Workers(3)) {
            Phaser meeting = new Phaser(3);
            workers.run(
                    (thread, from, to) -> {
                        threads.add(Thread.currentThread());
                        meeting.arriveAndAwaitAdvance();
                    },
                    0,
                    3,
                    1);
        }
        threads.remove(Thread.currentThread());
        for (Thread thread : threads) thread.join();
        assertThat(threads).hasSize(2).noneMatch(Thread::isAlive);
    }

    @Test
    void aFailureReachesTheCaller() {
        RuntimeException fault = new ArithmeticException();
        Workers.Job job = (thread, from, to) -> {
            if (to == TILES) throw fault;
        };
        try (Workers workers = new Workers(2)) {
            assertThatThrownBy(() -> workers.run(job, 0, TILES, 1)).hasCause(fault);
        }
    }
}
