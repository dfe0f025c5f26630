package org.muslin.mesh;

import java.math.BigDecimal;

/**
 * Signs of determinants, for points that are given by their places in an array of xyz. Doubles decide wherever the
 * result exceeds a bound on their rounding, in the manner of Shewchuk's predicates.
 */
final class Orientation {
    /** As a share of the sum of the terms' sizes: sixteen roundings, where no term goes through more than eight. */
    private static final double ROUNDING = 0x1p-49;

    private Orientation() {}

    /** Exactly: 1 if d is on the side of the normal of abc, -1 if on the other, 0 if in its plane or not finite. */
    static int of(double[] p, int a, int b, int c, int d) {
        double side = rounded(p, a, b, c, d);
        return Double.isNaN(side) ? exact(p, a, b, c, d) : (int) side;
    }

    /** The same, or NaN where doubles can't tell. */
    static double rounded(double[] p, int a, int b, int c, int d) {
        double volume = 0;
        double size = 0;
        for (int k = 0, i = 1, j = 2; k < 3; i = j, j = k, k++) {
            double plus = (p[b + i] - p[a + i]) * (p[c + j] - p[a + j]);
            double minus = (p[b + j] - p[a + j]) * (p[c + i] - p[a + i]);
            double height = p[d + k] - p[a + k];
            volume += (plus - minus) * height;
            size += (Math.abs(plus) + Math.abs(minus)) * Math.abs(height);
        }
        if (Math.abs(volume) > ROUNDING * size) {
            return Math.signum(volume);
        }
        return size > 0 && Double.isFinite(size) ? Double.NaN : 0;
    }

    private static int exact(double[] p, int a, int b, int c, int d) {
        BigDecimal volume = BigDecimal.ZERO;
        for (int k = 0, i = 1, j = 2; k < 3; i = j, j = k, k++) {
            BigDecimal plus = difference(p, b + i, a + i).multiply(difference(p, c + j, a + j));
            BigDecimal minus = difference(p, b + j, a + j).multiply(difference(p, c + i, a + i));
            volume = volume.add(plus.subtract(minus).multiply(difference(p, d + k, a + k)));
        }
        return volume.signum();
    }

    private static BigDecimal difference(double[] p, int to, int from) {
        return new BigDecimal(p[to]).subtract(new BigDecimal(p[from]));
    }

    /** Seen along an axis: 1 or -1 where abc certainly turns left or right, else 0. */
    static int turn(double[] p, int axis, int a, int b, int c) {
        int i = (axis + 1) % 3;
        int j = (axis + 2) % 3;
        double plus = (p[b + i] - p[a + i]) * (p[c + j] - p[a + j]);
        double minus = (p[b + j] - p[a + j]) * (p[c + i] - p[a + i]);
        boolean certain = Math.abs(plus - minus) > ROUNDING * (Math.abs(plus) + Math.abs(minus));
        return certain ? (int) Math.signum(plus - minus) : 0;
    }
}
