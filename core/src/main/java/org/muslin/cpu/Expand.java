package org.muslin.cpu;

import java.util.concurrent.atomic.AtomicInteger;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Backend.Side;
import org.muslin.backend.Tiles;
import org.muslin.cpu.CpuBackend.Array;

/** {@link Backend#expansion}. Each batch of rows claims its place in the output from a shared count. */
final class Expand implements Backend.Expansion, Workers.Job {
    private static final int BATCH = 8 * Tiles.SIZE;

    private final Buffer<float[]> kept;
    private final Side first;
    private final Side second;
    private final boolean mirrored;
    private final Workers workers;
    /** For each thread, the rows of its batch that are kept. */
    private final int[][] chosen;

    private final AtomicInteger written = new AtomicInteger();
    private int from;
    private int to;

    Expand(Buffer<float[]> kept, Side first, Side second, Workers workers) {
        this.kept = kept;
        this.first = first;
        this.second = second;
        this.workers = workers;
        mirrored = first.starts().equals(second.starts());
        chosen = new int[workers.count()][BATCH];
    }

    private static <A> A values(Buffer<A> buffer) {
        return ((Array<A>) buffer).values;
    }

    @Override
    public int run(int fromRow, int toRow) {
        from = fromRow;
        to = toRow;
        written.set(0);
        workers.run(this, 0, (to - from + BATCH - 1) / BATCH, 2);
        return written.get();
    }

    @Override
    public void run(int thread, int fromBatch, int toBatch) {
        float[] flags = values(kept);
        int[] rows = chosen[thread];
        for (int batch = fromBatch; batch < toBatch; batch++) {
            int count = 0;
            for (int row = from + batch * BATCH, end = Math.min(to, row + BATCH); row < end; row++) {
                rows[count] = row;
                count += (int) flags[row]; // a branch here would be mispredicted
            }
            write(rows, count, written.getAndAdd(couples(rows, count)));
        }
    }

    private int couples(int[] rows, int count) {
        int[] firstGroups = values(first.groups());
        int[] secondGroups = values(second.groups());
        int[] firstStarts = values(first.starts());
        int[] secondStarts = values(second.starts());
        int couples = 0;
        for (int k = 0; k < count; k++) {
            int a = firstGroups[rows[k]];
            int b = secondGroups[rows[k]];
            int size = firstStarts[a + 1] - firstStarts[a];
            couples += a == b && mirrored ? size * (size + 1) / 2 : size * (secondStarts[b + 1] - secondStarts[b]);
        }
        return couples;
    }

    private void write(int[] rows, int count, int start) {
        int[] firstGroups = values(first.groups());
        int[] secondGroups = values(second.groups());
        int[] firstStarts = values(first.starts());
        int[] secondStarts = values(second.starts());
        int[] firsts = values(first.members());
        int[] seconds = values(second.members());
        for (int k = 0, at = start; k < count; k++) {
            int a = firstGroups[rows[k]];
            int b = secondGroups[rows[k]];
            boolean same = a == b && mirrored;
            int low = secondStarts[b];
            int high = secondStarts[b + 1];
            int end = firstStarts[a + 1];
            // One loop, since nested ones this short cost more to set up than to run.
            for (int i = firstStarts[a], j = low; i < end && low < high; at++) {
                firsts[at] = i;
                seconds[at] = j++;
                if (j < high) continue;
                i++;
                j = same ? i : low;
            }
        }
    }
}
