package org.muslin.cpu;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.locks.LockSupport;
import jdk.incubator.vector.FloatVector;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Kernel;
import org.muslin.backend.Tiles;
import org.muslin.cpu.kernels.VectorCode;

/**
 * Brings vector code into use. Until the JVM's optimising compiler has seen it, it allocates and runs a hundred times
 * slower than scalar code. So a simulation starts on scalar code, which gives the same bits, while a background thread
 * exercises the vector code of the kernels that turn out busy, and hands each over once it has stopped allocating.
 */
final class Vectors {
    /** Floats in a vector, or 1 without the Vector API. */
    static final int LANES = lanes();

    /** Compiling a statement takes as long as vector code saves on it in about this many rows. */
    private static final long BUSY = 1_000_000;
    /** Enough calls for the JVM to queue a method for its optimising compiler. */
    private static final int CALLS = 6000;

    private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(10);

    private static final AtomicLongArray WORK = new AtomicLongArray(Kernel.values().length);
    private static final AtomicReferenceArray<@Nullable TileCode> READY =
            new AtomicReferenceArray<>(Kernel.values().length);
    private static final ExecutorService TRAINER =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "muslin-warm-up");
                thread.setDaemon(true);
                return thread;
            });

    private Vectors() {}

    private static int lanes() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()) {
            return FloatVector.SPECIES_PREFERRED.length();
        }
        System.getLogger("org.muslin")
                .log(
                        System.Logger.Level.INFO,
                        "Start Java with --add-modules jdk.incubator.vector for a faster CPU path.");
        return 1;
    }

    /** The kernel's vector code if it is ready. If not, counts the rows that scalar code is about to do. */
    static @Nullable TileCode ready(Kernel kernel, int rows) {
        TileCode code = READY.get(kernel.ordinal());
        if (code != null || LANES == 1) return code;
        long work = (long) rows * kernel.cost();
        long before = WORK.getAndAdd(kernel.ordinal(), work);
        long worthwhile = BUSY * kernel.statements();
        if (before < worthwhile && before + work >= worthwhile) TRAINER.execute(() -> train(kernel));
        return null;
    }

    private static void train(Kernel kernel) {
        TileCode code = VectorCode.of(kernel);
        // Every row has one entry, and every link points at row 0.
        float[][] columns = new float[kernel.columns().size()][];
        Arrays.setAll(columns, i -> new float[kernel.columns().get(i).width() * Tiles.SIZE]);
        int[][] links = new int[kernel.links().size()][Tiles.SIZE];
        float[] scratch = new float[code.scratch()];
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long deadline = System.nanoTime() + PATIENCE;
        for (int calls = CALLS; System.nanoTime() - deadline < 0; calls = CALLS / 20) {
            for (float[] column : columns) Arrays.fill(column, 1);
            long allocated = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < calls; i++) code.run(columns, links, scratch, 0, 0, LANES * (1 + i % 2));
            if (threads.getCurrentThreadAllocatedBytes() == allocated) {
                READY.set(kernel.ordinal(), code);
                return;
            }
            LockSupport.parkNanos(PAUSE);
        }
    }
}
