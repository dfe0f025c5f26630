package org.muslin.model;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** A list of numbers for each row, in one array. */
public final class Graph {
    private final int[] starts;
    private final int[] values;

    /** Gives row {@code row(i)} the value {@code value(i)}, for each {@code i} under {@code count} in turn. */
    public Graph(int rows, int count, IntUnaryOperator row, IntUnaryOperator value) {
        starts = new int[rows + 1];
        for (int i = 0; i < count; i++) starts[row.applyAsInt(i) + 1]++;
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] next = Arrays.copyOf(starts, rows);
        values = new int[count];
        for (int i = 0; i < count; i++) values[next[row.applyAsInt(i)]++] = value.applyAsInt(i);
    }

    /** The numbers under {@code count} in order of a key under {@code keys}, and otherwise in their own. */
    static int[] sorted(int keys, int count, IntUnaryOperator key) {
        return new Graph(keys, count, key, i -> i).values;
    }

    /** The places of the numbers in an order. */
    static int[] inverse(int[] order) {
        int[] places = new int[order.length];
        for (int i = 0; i < order.length; i++) places[order[i]] = i;
        return places;
    }

    int rows() {
        return starts.length - 1;
    }

    public int size(int row) {
        return starts[row + 1] - starts[row];
    }

    public int get(int row, int index) {
        return values[starts[row] + index];
    }
}
