package org.muslin.rigid;

import java.util.Arrays;

/** A positive matrix that stores each row from its first entry to the diagonal, where its Cholesky factor fits too. */
final class Skyline {
    /** A pivot is at least this share of its diagonal entry, whatever rounding has made of it. */
    private static final double LEAST_PIVOT = 1e-15;

    /** Each row's first column, which is to be set before {@link #layOut}. */
    final int[] first;

    /** Where each row's column 0 would be. */
    private final int[] origin;

    private double[] entries = new double[0];

    Skyline(int rows) {
        first = new int[rows];
        origin = new int[rows];
    }

    void layOut() {
        int length = 0;
        for (int row = 0; row < first.length; row++) {
            origin[row] = length - first[row];
            length = Math.addExact(length, row - first[row] + 1);
        }
        if (entries.length < length) entries = new double[length + length / 2];
    }

    /** This and the two below work on a range of rows that has no entry in any other's columns. */
    void clear(int from, int to) {
        Arrays.fill(entries, origin[from] + first[from], origin[to - 1] + to, 0);
    }

    void add(int i, int j, double value) {
        entries[origin[Math.max(i, j)] + Math.min(i, j)] += value;
    }

    void factor(int from, int to) {
        for (int i = from; i < to; i++) {
            for (int j = first[i]; j <= i; j++) {
                double entry = entries[origin[i] + j];
                double rest = entry;
                for (int k = Math.max(first[i], first[j]); k < j; k++) {
                    rest -= entries[origin[i] + k] * entries[origin[j] + k];
                }
                entries[origin[i] + j] =
                        j < i ? rest / entries[origin[j] + j] : Math.sqrt(Math.max(rest, LEAST_PIVOT * entry));
            }
        }
    }

    void solve(int from, int to, double[] x) {
        for (int i = from; i < to; i++) {
            for (int k = first[i]; k < i; k++) x[i] -= entries[origin[i] + k] * x[k];
            x[i] /= entries[origin[i] + i];
        }
        for (int i = to - 1; i >= from; i--) {
            x[i] /= entries[origin[i] + i];
            for (int k = first[i]; k < i; k++) x[k] -= entries[origin[i] + k] * x[i];
        }
    }
}
