package org.muslin.benchmarks;

import java.io.Serializable;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** What the processor can do at best from Java's vector code, a second. A fused multiply-add is one operation. */
final class Limits {
    /** A class of its own, since the JVM that reads it has no Vector API. */
    record Rates(double operations, double bytes) implements Serializable {}

    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;
    private static final int ROUNDS = 4096;
    private static final int CHAINS = 12;
    private static final int STREAMS = 4;
    /** The best of several spells counts, since the first ones wait for the compiler. */
    private static final int SPELLS = 8;

    private static final double SPELL_MILLIS = 250;

    private Limits() {}

    /** Memory's speed is that over as many bytes as a scene's buffers take. */
    static Rates measure(int threads, long footprint) {
        int length = LANES.loopBound((int) Math.max(ROUNDS, footprint / Float.BYTES / threads / STREAMS));
        return new Rates(
                best(threads, thread -> {
                    float[] seeds = new float[CHAINS * LANES.length()];
                    return () -> multiplyAdd(seeds);
                }),
                best(threads, thread -> {
                    float[][] arrays = new float[STREAMS][length];
                    return () -> stream(arrays[0], arrays[1], arrays[2], arrays[3]);
                }));
    }

    private static double best(int threads, IntFunction<LongSupplier> task) {
        LongSupplier[] tasks = IntStream.range(0, threads).mapToObj(task).toArray(LongSupplier[]::new);
        return IntStream.range(0, SPELLS)
                .mapToDouble(spell -> {
                    long start = System.nanoTime();
                    long done = IntStream.range(0, threads)
                            .parallel()
                            .mapToLong(thread -> repeat(tasks[thread], start))
                            .sum();
                    return done / Timing.millisSince(start) * 1000;
                })
                .max()
                .orElseThrow();
    }

    private static long repeat(LongSupplier task, long start) {
        long done = 0;
        while (Timing.millisSince(start) < SPELL_MILLIS) done += task.getAsLong();
        return done;
    }

    /** Enough independent chains to fill every pipeline. */
    private static long multiplyAdd(float[] seeds) {
        int n = LANES.length();
        FloatVector k = FloatVector.fromArray(LANES, seeds, 0);
        FloatVector a = FloatVector.fromArray(LANES, seeds, 0);
        FloatVector b = FloatVector.fromArray(LANES, seeds, n);
        FloatVector c = FloatVector.fromArray(LANES, seeds, 2 * n);
        FloatVector d = FloatVector.fromArray(LANES, seeds, 3 * n);
        FloatVector e = FloatVector.fromArray(LANES, seeds, 4 * n);
        FloatVector f = FloatVector.fromArray(LANES, seeds, 5 * n);
        FloatVector g = FloatVector.fromArray(LANES, seeds, 6 * n);
        FloatVector h = FloatVector.fromArray(LANES, seeds, 7 * n);
        FloatVector i = FloatVector.fromArray(LANES, seeds, 8 * n);
        FloatVector j = FloatVector.fromArray(LANES, seeds, 9 * n);
        FloatVector l = FloatVector.fromArray(LANES, seeds, 10 * n);
        FloatVector m = FloatVector.fromArray(LANES, seeds, 11 * n);
        for (int round = 0; round < ROUNDS; round++) {
            a = k.fma(k, a);
            b = k.fma(k, b);
            c = k.fma(k, c);
            d = k.fma(k, d);
            e = k.fma(k, e);
            f = k.fma(k, f);
            g = k.fma(k, g);
            h = k.fma(k, h);
            i = k.fma(k, i);
            j = k.fma(k, j);
            l = k.fma(k, l);
            m = k.fma(k, m);
        }
        a.add(b)
                .add(c)
                .add(d)
                .add(e)
                .add(f)
                .add(g)
                .add(h)
                .add(i)
                .add(j)
                .add(l)
                .add(m)
                .intoArray(seeds, 0);
        return (long) ROUNDS * CHAINS * n;
    }

    /** Three reads for a write, as is typical of the kernels. */
    private static long stream(float[] a, float[] b, float[] c, float[] out) {
        for (int i = 0; i < out.length; i += LANES.length()) {
            FloatVector.fromArray(LANES, a, i)
                    .fma(FloatVector.fromArray(LANES, b, i), FloatVector.fromArray(LANES, c, i))
                    .intoArray(out, i);
        }
        return (long) STREAMS * Float.BYTES * out.length;
    }
}
