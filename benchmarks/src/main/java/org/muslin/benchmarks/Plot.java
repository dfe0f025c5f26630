package org.muslin.benchmarks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.style.XYStyler;

/** Two of a table's columns on logarithmic axes, with a line for each value of a third. */
record Plot(String series, String x, String y) {
    private static final int WIDTH = 900;
    private static final int HEIGHT = 480;

    boolean shows(List<Map<String, Object>> rows) {
        return rows.stream().anyMatch(this::fits);
    }

    private boolean fits(Map<String, Object> row) {
        return number(row, x) > 0 && number(row, y) > 0;
    }

    private static double number(Map<String, Object> row, String column) {
        return row.get(column) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    byte[] png(List<Map<String, Object>> rows) throws IOException {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        chart.setXAxisTitle(x);
        chart.setYAxisTitle(y);
        XYStyler style = chart.getStyler();
        style.setChartBackgroundColor(Color.WHITE);
        style.setLegendBorderColor(Color.WHITE);
        style.setLocale(Locale.ROOT);
        style.setMarkerSize(10);
        style.setXAxisLogarithmic(true);
        style.setYAxisLogarithmic(true);
        rows.stream()
                .filter(this::fits)
                .collect(groupingBy(row -> String.valueOf(row.get(series)), LinkedHashMap::new, toList()))
                .forEach((name, points) -> chart.addSeries(name, values(points, x), values(points, y)));
        return ChartEncoder.getBytes(chart, "png");
    }

    private static double[] values(List<Map<String, Object>> rows, String column) {
        return rows.stream().mapToDouble(row -> number(row, column)).toArray();
    }
}
