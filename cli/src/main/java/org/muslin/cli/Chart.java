package org.muslin.cli;

import java.awt.BasicStroke;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;
import org.muslin.validation.Plot;

/** Draws a plot: Muslin's results as coloured lines, and references as black dots. */
final class Chart {
    static final int WIDTH = 900;
    static final int HEIGHT = 480;

    private static final int[] COLOURS = {
        0x1f78b4, 0xe31a1c, 0x33a02c, 0xff7f00, 0x6a3d9a, 0xb15928, 0x17becf, 0xe377c2, 0x7f7f7f, 0xbcbd22, 0xa6cee3,
        0xfdbf6f
    };

    private Chart() {}

    static void save(Plot plot, Map<String, List<Plot.Point>> series, Path png) throws IOException {
        Files.write(png, ChartEncoder.getBytes(of(plot, series), "png"));
    }

    static XYChart of(Plot plot, Map<String, List<Plot.Point>> series) {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setTitle(plot.title());
        chart.setXAxisTitle(plot.xLabel());
        chart.setYAxisTitle(plot.yLabel());
        XYStyler style = chart.getStyler();
        style.setChartBackgroundColor(Color.WHITE);
        style.setLegendBorderColor(Color.WHITE);
        style.setPlotGridLinesColor(new Color(0xe8e8e8));
        style.setLocale(Locale.ROOT);
        style.setXAxisLogarithmic(plot.logarithmic());
        style.setYAxisLogarithmic(plot.logarithmic());
        int lines = 0;
        for (Map.Entry<String, List<Plot.Point>> entry : series.entrySet()) {
            // A failed case may have points that no axis can show. Its table still has them.
            List<Plot.Point> points = entry.getValue().stream()
                    .filter(point -> Double.isFinite(point.y()) && (point.y() > 0 || !plot.logarithmic()))
                    .toList();
            if (points.isEmpty()) {
                continue;
            }
            XYSeries drawn = chart.addSeries(
                    entry.getKey(),
                    points.stream().mapToDouble(Plot.Point::x).toArray(),
                    points.stream().mapToDouble(Plot.Point::y).toArray());
            if (points.get(0).reference()) {
                drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
                drawn.setMarker(SeriesMarkers.CIRCLE).setMarkerColor(Color.BLACK);
            } else {
                Color colour = new Color(COLOURS[lines++ % COLOURS.length]);
                drawn.setMarker(points.size() == 1 ? SeriesMarkers.CROSS : SeriesMarkers.NONE);
                drawn.setMarkerColor(colour).setLineColor(colour).setLineStyle(new BasicStroke(1.6f));
            }
        }
        return chart;
    }
}
