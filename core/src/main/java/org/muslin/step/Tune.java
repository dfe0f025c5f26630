package org.muslin.step;

final class Tune {
    static final boolean TRACE = Boolean.getBoolean("trace");

    static double of(String name, double fallback) {
        return Double.parseDouble(System.getProperty(name, "" + fallback));
    }

    private Tune() {}
}
