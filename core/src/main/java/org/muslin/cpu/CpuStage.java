package org.muslin.cpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Tiles;
import org.muslin.cpu.CpuBackend.Array;
import org.muslin.cpu.kernels.ScalarCode;
import org.muslin.cpu.kernels.VectorCode;

/** Runs a kernel tile by tile: whole vectors of rows as vector code, and the few left over as scalar code. */
final class CpuStage implements Backend.Stage, Workers.Job {
    /** The operations, a few microseconds of them, below which handing work to another thread gains nothing. */
    private static final int LEAST_SHARE = 25_000;

    private final Kernel kernel;
    private final boolean promotable;
    private final List<Array<float[]>> columnBuffers;
    private final List<Array<int[]>> linkBuffers;
    private final Workers workers;
    private final float[][] scratch;
    private final float[][] columns;
    private final int[][] links;
    private final int totals;
    private final TileCode scalar;
    private @Nullable TileCode vector;
    private int from;
    private int to;

    CpuStage(
            Kernel kernel,
            CpuProcessor.Code code,
            List<Array<float[]>> columnBuffers,
            List<Array<int[]>> linkBuffers,
            Workers workers,
            float[][] scratch) {
        this.kernel = kernel;
        this.columnBuffers = columnBuffers;
        this.linkBuffers = linkBuffers;
        this.workers = workers;
        this.scratch = scratch;
        columns = new float[columnBuffers.size()][];
        links = new int[linkBuffers.size()][];
        totals = kernel.columns().indexOf(Column.TOTALS);
        promotable = code == CpuProcessor.Code.FASTEST;
        scalar = ScalarCode.of(kernel);
        vector = code == CpuProcessor.Code.VECTOR ? VectorCode.of(kernel) : null;
    }

    @Override
    public void run(int fromRow, int toRow) {
        if (fromRow >= toRow) return;
        // Other threads read these fields, so write only what has changed.
        for (int i = 0; i < columns.length; i++) {
            if (columns[i] != columnBuffers.get(i).values) columns[i] = columnBuffers.get(i).values;
        }
        for (int i = 0; i < links.length; i++) {
            if (links[i] != linkBuffers.get(i).values) links[i] = linkBuffers.get(i).values;
        }
        if (kernel.gate() >= 0 && columns[totals][kernel.gate()] != 0) return;
        if (vector == null && promotable) vector = Vectors.ready(kernel, toRow - fromRow);
        from = fromRow;
        to = toRow;
        workers.run(this, from / Tiles.SIZE, Tiles.count(to), 1 + LEAST_SHARE / (kernel.cost() * Tiles.SIZE));
    }

    @Override
    public void run(int thread, int fromTile, int toTile) {
        TileCode wide = vector;
        int needed = Math.max(scalar.scratch(), wide == null ? 0 : wide.scratch());
        if (scratch[thread].length < needed) scratch[thread] = new float[needed];
        for (int tile = fromTile; tile < toTile; tile++) {
            int first = Math.max(from - tile * Tiles.SIZE, 0);
            int end = Math.min(to - tile * Tiles.SIZE, Tiles.SIZE);
            if (wide != null && end - first >= Vectors.LANES) {
                int whole = first + ((end - first) & -Vectors.LANES);
                wide.run(columns, links, scratch[thread], tile, first, whole);
                first = whole;
            }
            if (first < end) scalar.run(columns, links, scratch[thread], tile, first, end);
        }
    }
}
