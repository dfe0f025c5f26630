package org.muslin.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.joml.Vector3dc;
import org.muslin.Probe;
import org.muslin.SceneObject;
import org.muslin.Simulation;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.scene.Sensor;

/**
 * Writes a run to a folder as it goes, in memory that doesn't grow with its length. Call {@link #frame()} at the
 * start and after each step, then {@link #finish}. An earlier run in the folder moves to {@code earlier-N} there.
 */
public final class Results implements AutoCloseable {
    /** Whether to write NAME.pc2 and frames/NAME_0000.obj, and whether those and final/NAME.obj have y up. */
    public record Options(boolean pc2, boolean objFrames, boolean yUp) {
        public static final Options DEFAULT = new Options(true, false, false);
    }

    private final Path directory;
    private final Simulation simulation;
    private final Options options;
    private final List<SceneObject> objects;
    private final List<SceneObject> moving;
    private final RunFolder folder;
    private final Map<String, PointCache> caches = new HashMap<>();
    private final Map<String, Writer> tables = new HashMap<>();
    private final double[] xyz;

    private Results(Path directory, Simulation simulation, Options options) throws IOException {
        this.directory = directory;
        this.simulation = simulation;
        this.options = options;
        objects = simulation.objects().stream().filter(o -> !o.isPlane()).toList();
        moving = objects.stream().filter(SceneObject::moves).toList();
        int mostVertices =
                objects.stream().mapToInt(SceneObject::vertexCount).max().orElse(0);
        xyz = new double[3 * mostVertices];
        // Pictures are the renderer's to write, but belong to the run.
        List<String> names = new ArrayList<>(List.of("summary.json", "final.png", "frames/*.png"));
        objects.forEach(object -> names.add(finalName(object)));
        moving.stream().filter(o -> options.pc2()).forEach(object -> names.add(cacheName(object)));
        moving.stream().filter(o -> options.objFrames()).forEach(object -> names.add(frameName(object, "*")));
        simulation.scene().sensors().forEach(sensor -> names.add(tableName(sensor)));
        names.forEach(name -> requireSpelling(directory, name));
        folder = RunFolder.claim(directory, names);
    }

    /** Throws {@link InputException} if the folder can't be written, or a file of the user's is in the way. */
    public static Results open(Path directory, Simulation simulation, Options options) {
        try {
            return new Results(directory, simulation, options);
        } catch (IOException e) {
            throw new InputException(cantWrite(directory, e), e);
        }
    }

    /** Records the simulation's current frame. */
    public void frame() {
        try {
            for (SceneObject object : moving) {
                if (options.pc2()) {
                    cache(object).add(positions(object));
                }
                if (options.objFrames()) {
                    String number = String.format(Locale.ROOT, "%04d", simulation.frame());
                    ObjFile.write(folder.file(frameName(object, number)), object.mesh(), positions(object));
                }
            }
            for (Sensor sensor : simulation.scene().sensors()) {
                table(sensor).append(row(simulation.probe(sensor.name()))).flush();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Writes the end state and the summary, given the wall time spent in stepping. */
    public void finish(double stepSeconds) {
        try {
            for (SceneObject object : objects) {
                ObjFile.write(folder.file(finalName(object)), object.mesh(), positions(object));
            }
            Summary.write(folder.file("summary.json"), simulation, stepSeconds);
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public void close() {
        List<Closeable> files = new ArrayList<>(caches.values());
        files.addAll(tables.values());
        try (folder) {
            for (Closeable file : files) {
                file.close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private double[] positions(SceneObject object) {
        object.positions(xyz);
        for (int i = 0; options.yUp() && i < 3 * object.vertexCount(); i += 3) {
            double y = xyz[i + 1];
            xyz[i + 1] = xyz[i + 2];
            xyz[i + 2] = 0 - y;
        }
        return xyz;
    }

    private PointCache cache(SceneObject object) throws IOException {
        PointCache cache = caches.get(object.name());
        if (cache == null) {
            cache = new PointCache(folder.file(cacheName(object)), object.mesh());
            caches.put(object.name(), cache);
        }
        return cache;
    }

    private Writer table(Sensor sensor) throws IOException {
        Writer table = tables.get(sensor.name());
        if (table == null) {
            table = Files.newBufferedWriter(folder.file(tableName(sensor)), StandardOpenOption.CREATE_NEW);
            tables.put(sensor.name(), table);
            table.write("time,x,y,z,dx,dy,dz\n");
        }
        return table;
    }

    private String row(Probe probe) {
        Vector3dc at = probe.position();
        Vector3dc by = probe.displacement();
        return DoubleStream.of(simulation.time(), at.x(), at.y(), at.z(), by.x(), by.y(), by.z())
                .mapToObj(ObjFile::digits)
                .collect(Collectors.joining(",", "", "\n"));
    }

    private static String finalName(SceneObject object) {
        return "final/" + object.name() + ".obj";
    }

    private static String cacheName(SceneObject object) {
        return object.name() + ".pc2";
    }

    private static String frameName(SceneObject object, String number) {
        return "frames/" + object.name() + "_" + number + ".obj";
    }

    private static String tableName(Sensor sensor) {
        return "sensors/" + sensor.name() + ".csv";
    }

    /** Java spells file names in the locale's character set. Better to learn now than after the run. */
    private static void requireSpelling(Path directory, String name) {
        try {
            Path unused = directory.resolve(name.replace('*', '0'));
        } catch (InvalidPathException e) {
            throw new InputException(
                    "this locale can't spell the file name " + Words.quote(name) + ". Set LC_ALL=C.UTF-8.", e);
        }
    }

    private UncheckedIOException failure(IOException cause) {
        return new UncheckedIOException(cantWrite(directory, cause), cause);
    }

    private static String cantWrite(Path directory, IOException cause) {
        return "results can't be written to " + directory + ": " + cause + ".";
    }
}
