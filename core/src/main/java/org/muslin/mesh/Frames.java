package org.muslin.mesh;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Require;
import org.muslin.input.Words;

/**
 * A mesh's shapes over time, from a PC2 cache or numbered OBJ files, each cut, scaled and stood up as the mesh was.
 *
 * @param spacing the frames from one shape to the next, which only a PC2 can set to other than 1
 */
public record Frames(List<double[]> shapes, double spacing) {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)#+([^#]*)");
    private static final byte[] SIGNATURE = "POINTCACHE2\0".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_BYTES = 32;

    /** Shapes are held twice while a body takes its copy, and the simulation needs the rest. */
    private static final double HEAP_SHARE = 0.25;

    /** An array's header and a reference to it. */
    private static final int BYTES_A_SHAPE = 32;

    /** From walk.pc2, or from walk_####.obj, where the marks stand for a frame's number. */
    public static Frames read(Path file, Mesh mesh) {
        String name = String.valueOf(file.getFileName());
        Matcher numbered = NUMBERED.matcher(name);
        try {
            if (name.toLowerCase(Locale.ROOT).endsWith(".pc2")) {
                return cache(file, mesh);
            }
            if (numbered.matches()) {
                return sequence(file, numbered.group(1), numbered.group(2), mesh);
            }
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
        throw new InputException(
                file
                        + " is not an animation. Give a .pc2 file, or OBJ files with #### for the frame's number. A glTF in mesh plays by itself.");
    }

    private static Frames cache(Path file, Mesh mesh) throws IOException {
        try (InputStream in = new BufferedInputStream(InputFile.open(file, Long.MAX_VALUE))) {
            ByteBuffer header = next(in, HEADER_BYTES);
            if (header.limit() < HEADER_BYTES
                    || !header.slice(0, SIGNATURE.length).equals(ByteBuffer.wrap(SIGNATURE))) {
                throw new InputException(file + " is not a PC2 file: it does not start with POINTCACHE2's header.");
            }
            // After the signature: version, points, first frame, frames between samples, samples.
            int points = header.getInt(16);
            float spacing = header.getFloat(24);
            int samples = header.getInt(28);
            mesh.origin().requireCount(file.toString(), points);
            int frameBytes = 3 * Float.BYTES * points;
            long whole = (Files.size(file) - HEADER_BYTES) / frameBytes;
            if (samples < 1 || samples > whole) {
                throw new InputException(
                        file + " promises " + samples + " frames, and holds " + whole + ". Export it again.");
            }
            if (!Float.isFinite(spacing) || spacing <= 0) {
                throw new InputException(file + " has a sample rate of " + spacing + ". Export it with one above 0.");
            }
            requireRoom(file.toString(), samples, mesh);
            List<double[]> shapes = new ArrayList<>();
            double[] xyz = new double[3 * points];
            for (int f = 0; f < samples; f++) {
                ByteBuffer frame = next(in, frameBytes);
                Arrays.setAll(xyz, i -> frame.getFloat(Float.BYTES * i));
                shapes.add(mesh.origin().conform("frame " + f + " of " + file, xyz, mesh));
            }
            return new Frames(shapes, spacing);
        }
    }

    private static ByteBuffer next(InputStream in, int bytes) throws IOException {
        return ByteBuffer.wrap(in.readNBytes(bytes)).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The animation in a mesh's own file, sampled that many times a second. It is one shape if there is none. */
    public static Frames played(Path file, Mesh mesh, double perSecond) {
        Require.positive("frame_rate", perSecond);
        return new Frames(MeshFile.shapes(file, perSecond, mesh), 1);
    }

    /** Changes with the contents of a mesh or an animation, wherever its files lie. */
    public static String checksum(Path file) {
        Matcher numbered = NUMBERED.matcher(String.valueOf(file.getFileName()));
        try {
            CRC32 sum = new CRC32();
            boolean many = numbered.matches() && Files.notExists(file);
            for (Path each : many ? numbered(file, numbered.group(1), numbered.group(2)) : List.of(file)) {
                for (Path part : MeshFile.parts(each)) {
                    try (InputStream in = new CheckedInputStream(InputFile.open(part, Long.MAX_VALUE), sum)) {
                        in.transferTo(OutputStream.nullOutputStream());
                    }
                }
            }
            return Long.toHexString(sum.getValue());
        } catch (IOException e) {
            throw InputFile.unreadable(file, e);
        }
    }

    private static Frames sequence(Path file, String before, String after, Mesh mesh) throws IOException {
        List<Path> files = numbered(file, before, after);
        requireRoom(file.toString(), files.size(), mesh);
        return new Frames(files.stream().map(mesh::readShape).toList(), 1);
    }

    private static List<Path> numbered(Path file, String before, String after) throws IOException {
        Pattern names = Pattern.compile(Pattern.quote(before) + "(\\d{1,9})" + Pattern.quote(after));
        TreeMap<Integer, Path> files = new TreeMap<>();
        Path folder = file.resolveSibling("");
        try (Stream<Path> listed = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            listed.forEach(path -> {
                Matcher name = names.matcher(String.valueOf(path.getFileName()));
                Path twin = name.matches() ? files.put(Integer.parseInt(name.group(1)), path) : null;
                if (twin != null) {
                    throw new InputException(twin + " and " + path + " are the same frame. Remove one.");
                }
            });
        }
        if (files.isEmpty()) {
            throw new InputException(file + ": there is no such file with a number in place of the #.");
        }
        for (int number = files.firstKey(); number < files.lastKey(); number++) {
            if (!files.containsKey(number)) {
                throw new InputException(file + " has frames " + files.firstKey() + " to " + files.lastKey()
                        + ", but not " + number + ". Export every frame.");
            }
        }
        return List.copyOf(files.values());
    }

    static void requireRoom(String file, double count, Mesh mesh) {
        double bytes = count * (3.0 * Double.BYTES * mesh.vertexCount() + BYTES_A_SHAPE);
        double room = HEAP_SHARE * Runtime.getRuntime().maxMemory();
        if (bytes > room) {
            throw new InputException(
                    file + " has " + Words.number(count) + " frames, which need " + Words.number(bytes / 1e9)
                            + " GB, past the limit of " + Words.number(room / 1e9)
                            + " GB. Use fewer frames or a coarser mesh, or raise Java's heap with -Xmx.");
        }
    }
}
