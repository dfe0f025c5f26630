package org.muslin.cpu;

import java.util.Arrays;
import org.muslin.backend.Backend;
import org.muslin.backend.Tiles;
import org.muslin.cpu.CpuBackend.Array;

/** {@link Backend#reduction}, in the order that it lays down. */
final class Reduce implements Backend.Stage, Workers.Job {
    /** Blocks that are worth a thread. */
    private static final int LEAST_SHARE = 2;

    private final Array<float[]> column;
    private final int width;
    private final boolean largest;
    private final Array<float[]> totals;
    private final int slot;
    private final Workers workers;
    private final float[][] lanes;
    private float[] partials = new float[0];
    private int rows;

    Reduce(Array<float[]> column, int width, boolean largest, Array<float[]> totals, int slot, Workers workers) {
        this.column = column;
        this.width = width;
        this.largest = largest;
        this.totals = totals;
        this.slot = slot;
        this.workers = workers;
        lanes = new float[workers.count()][Tiles.SIZE];
    }

    @Override
    public void run(int from, int to) {
        rows = to;
        int blocks = (Tiles.count(rows) + Backend.BLOCK - 1) / Backend.BLOCK;
        if (partials.length < blocks * width) partials = new float[2 * blocks * width];
        workers.run(this, 0, blocks, LEAST_SHARE);
        for (int number = 0; number < width; number++) {
            float total = 0;
            for (int block = 0; block < blocks; block++) total = combine(total, partials[block * width + number]);
            totals.values[slot + number] = total;
        }
    }

    @Override
    public void run(int thread, int fromBlock, int toBlock) {
        float[] values = column.values;
        float[] sums = lanes[thread];
        for (int partial = fromBlock * width; partial < toBlock * width; partial++) {
            int firstTile = partial / width * Backend.BLOCK;
            Arrays.fill(sums, 0);
            for (int tile = firstTile; tile < Math.min(firstTile + Backend.BLOCK, Tiles.count(rows)); tile++) {
                int first = (tile * width + partial % width) * Tiles.SIZE;
                int count = Math.min(Tiles.SIZE, rows - tile * Tiles.SIZE);
                for (int lane = 0; lane < count; lane++) sums[lane] = combine(sums[lane], values[first + lane]);
            }
            for (int half = Tiles.SIZE / 2; half > 0; half /= 2) {
                for (int lane = 0; lane < half; lane++) sums[lane] = combine(sums[lane], sums[lane + half]);
            }
            partials[partial] = sums[0];
        }
    }

    private float combine(float a, float b) {
        return largest ? Math.max(a, b) : a + b;
    }
}
