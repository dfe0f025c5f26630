package org.muslin.cli;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.muslin.Meter;
import org.muslin.file.SensorTables;
import org.muslin.validation.Plot;

/** Draws each sensor's CSV file beside it, with a panel for each quantity. */
final class SensorPlots {
    /** A longer table is cut into this many spans, and each shows its least and its greatest value. */
    private static final int SPANS = 1000;

    private SensorPlots() {}

    static void draw(List<Meter> meters, Path folder) throws IOException {
        for (Meter meter : meters) {
            List<double[]> rows = read(folder.resolve(SensorTables.table(meter)));
            Map<String, Map<String, List<Plot.Point>>> panels = new LinkedHashMap<>();
            for (int c = 0; c < meter.channels().size(); c++) {
                Meter.Channel channel = meter.channels().get(c);
                // The base's forces mirror the action's, and would hide them.
                String panel = channel.quantity() + (channel.name().endsWith("_Base") ? " on the base" : "");
                Plot plot = new Plot(meter.name(), meter.name(), "time (s)", panel, false);
                int column = c + 1;
                panels.computeIfAbsent(panel, key -> new LinkedHashMap<>())
                        .put(
                                channel.name(),
                                rows.stream()
                                        .map(row -> new Plot.Point(plot, channel.name(), false, row[0], row[column]))
                                        .toList());
            }
            save(List.copyOf(panels.values()), folder.resolve(SensorTables.plot(meter)));
        }
    }

    private static List<double[]> read(Path table) throws IOException {
        long span;
        try (Stream<String> lines = Files.lines(table)) {
            span = 1 + lines.count() / (2 * SPANS);
        }
        List<double[]> rows = new ArrayList<>();
        try (Stream<String> lines = Files.lines(table)) {
            long[] seen = {0};
            lines.skip(1).forEach(line -> {
                double[] row = Stream.of(line.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                if (seen[0]++ % span == 0) rows.addAll(List.of(row, row.clone()));
                for (int i = 0; i < row.length; i++) {
                    rows.get(rows.size() - 2)[i] = Math.min(rows.get(rows.size() - 2)[i], row[i]);
                    rows.get(rows.size() - 1)[i] = Math.max(rows.get(rows.size() - 1)[i], row[i]);
                }
            });
        }
        return rows;
    }

    private static void save(List<Map<String, List<Plot.Point>>> panels, Path png) throws IOException {
        BufferedImage image = new BufferedImage(Chart.WIDTH, Chart.HEIGHT * panels.size(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        for (Map<String, List<Plot.Point>> series : panels) {
            Chart.of(series.values().iterator().next().get(0).plot(), series)
                    .paint(graphics, Chart.WIDTH, Chart.HEIGHT);
            graphics.translate(0, Chart.HEIGHT);
        }
        graphics.dispose();
        try (OutputStream out = Files.newOutputStream(
                png, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, LinkOption.NOFOLLOW_LINKS)) {
            ImageIO.write(image, "png", out);
        }
    }
}
