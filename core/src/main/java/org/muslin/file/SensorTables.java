package org.muslin.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.muslin.Meter;

/** Writes each sensor's rows to its CSV file as a run goes. */
public final class SensorTables implements Closeable {
    private final RunFolder folder;
    private final List<Meter> meters;
    private final Map<String, Writer> tables = new HashMap<>();

    SensorTables(RunFolder folder, List<Meter> meters) {
        this.folder = folder;
        this.meters = meters;
    }

    /** Within a run's folder. */
    public static String table(Meter meter) {
        return "sensors/" + meter.name() + ".csv";
    }

    /** It is the command line's to draw, but belongs to the run. */
    public static String plot(Meter meter) {
        return "sensors/" + meter.name() + ".png";
    }

    static List<String> files(List<Meter> meters) {
        return meters.stream()
                .flatMap(meter -> Stream.of(table(meter), plot(meter)))
                .toList();
    }

    void frame() throws IOException {
        for (Meter meter : meters) {
            Writer table = open(meter);
            for (double[] row : meter.rows()) {
                table.write(DoubleStream.of(row).mapToObj(ObjFile::digits).collect(Collectors.joining(",", "", "\n")));
            }
            table.flush();
        }
    }

    private Writer open(Meter meter) throws IOException {
        Writer table = tables.get(meter.name());
        if (table == null) {
            // A resumed run's table has its header and earlier rows.
            Path file = folder.file(table(meter));
            table = Files.newBufferedWriter(
                    file, StandardOpenOption.CREATE, StandardOpenOption.APPEND, LinkOption.NOFOLLOW_LINKS);
            tables.put(meter.name(), table);
            if (Files.size(file) == 0) table.write("time," + String.join(",", meter.columns()) + "\n");
        }
        return table;
    }

    @Override
    public void close() throws IOException {
        for (Writer table : tables.values()) table.close();
    }
}
