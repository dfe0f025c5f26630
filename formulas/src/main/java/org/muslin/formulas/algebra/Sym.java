package org.muslin.formulas.algebra;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** A symmetric matrix, stored as its lower triangle row by row. */
public record Sym(List<Real> values) implements Reals {
    /** Added to each diagonal entry as a share of it: rounding must not turn a soft direction negative. */
    private static final double PIVOT_FLOOR = 1e-6;

    public static Sym of(int size, BiFunction<Integer, Integer, Real> entry) {
        List<Real> values = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) values.add(entry.apply(i, j));
        }
        return new Sym(values);
    }

    /** The 3 x 3 identity times a number. */
    public static Sym identity(Real s) {
        return of(3, (i, j) -> i.equals(j) ? s : Real.ZERO);
    }

    /** {@code this + s v v^T}. */
    public Sym addOuter(Vec3 v, Real s) {
        return of(3, (i, j) -> v.get(i).mul(s).fma(v.get(j), get(i, j)));
    }

    public int size() {
        return (int) Math.sqrt(2 * values.size());
    }

    public Real get(int i, int j) {
        return i < j ? get(j, i) : values.get(i * (i + 1) / 2 + j);
    }

    public Sym map(UnaryOperator<Real> f) {
        return new Sym(values.stream().map(f).toList());
    }

    public Sym add(Sym b) {
        return of(size(), (i, j) -> get(i, j).add(b.get(i, j)));
    }

    public Sym mul(Real s) {
        return map(v -> v.mul(s));
    }

    public List<Real> mul(List<Real> x) {
        return Real.list(size(), i -> Real.dot(Real.list(size(), j -> get(i, j)), x));
    }

    public Vec3 mul(Vec3 x) {
        return Vec3.of(mul(x.values()));
    }

    /** The sum of a row's magnitudes. The diagonal matrix of these bounds the matrix from above. */
    public Real rowBound(int i) {
        return Real.sum(size(), j -> get(i, j).abs());
    }

    /** L D L^T of a positive matrix: L below the diagonal, and one over D on it. */
    public Factors factor() {
        int n = size();
        Real[][] lower = new Real[n][n];
        Real[][] scaled = new Real[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                Real rest = i == j ? get(i, i).mul(1 + PIVOT_FLOOR) : get(i, j);
                for (int k = 0; k < j; k++) rest = scaled[i][k].neg().fma(lower[j][k], rest);
                scaled[i][j] = rest;
                lower[i][j] = i == j ? rest.max(get(i, i).mul(PIVOT_FLOOR)).inverse() : rest.mul(lower[j][j]);
            }
        }
        return new Factors(of(n, (i, j) -> lower[i][j]));
    }

    /** A factored matrix, ready to solve with. */
    public record Factors(Sym packed) implements Reals {
        @Override
        public List<Real> values() {
            return packed.values;
        }

        public List<Real> solve(List<Real> b) {
            int n = packed.size();
            Real[] x = b.toArray(Real[]::new);
            for (int i = 0; i < n; i++) {
                for (int k = 0; k < i; k++) x[i] = packed.get(i, k).neg().fma(x[k], x[i]);
            }
            for (int i = n - 1; i >= 0; i--) {
                x[i] = x[i].mul(packed.get(i, i));
                for (int k = i + 1; k < n; k++) x[i] = packed.get(k, i).neg().fma(x[k], x[i]);
            }
            return List.of(x);
        }

        public Vec3 solve(Vec3 b) {
            return Vec3.of(solve(b.values()));
        }
    }
}
