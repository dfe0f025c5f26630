package org.muslin.validation;

/** A figure to which cases add points. Its name is fit for a file. */
public record Plot(String name, String title, String xLabel, String yLabel, boolean logarithmic) {
    /** A point of a named series, which is either Muslin's or a reference's. */
    public record Point(Plot plot, String series, boolean reference, double x, double y) {}
}
