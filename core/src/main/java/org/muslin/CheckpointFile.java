package org.muslin;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.muslin.input.InputException;
import org.muslin.input.InputFile;
import org.muslin.input.Words;

/**
 * A checkpoint on disk: a ZIP archive with an entry for each piece. Its extension gives its type: little-endian
 * {@code f32}, {@code f64} or {@code i32}, or {@code json} for a list of strings.
 */
final class CheckpointFile {
    /** It rises only when an older release would misread the file. Every earlier format must still be read. */
    private static final int FORMAT = 1;

    private static final String FORMAT_ENTRY = "muslin_checkpoint_format.i32";
    private static final ObjectMapper JSON = new ObjectMapper();

    private CheckpointFile() {}

    /** The file is whole at every moment, even after a power cut: it is either the earlier one or this. */
    static void write(Map<String, Object> pieces, Path file, Path unfinished) throws IOException {
        FileChannel channel = FileChannel.open(unfinished, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try {
            try (channel;
                    ZipOutputStream zip =
                            new ZipOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel)))) {
                zip.setLevel(Deflater.NO_COMPRESSION);
                zip.putNextEntry(new ZipEntry(FORMAT_ENTRY));
                write(new int[] {FORMAT}, zip);
                for (Map.Entry<String, Object> piece : pieces.entrySet()) {
                    zip.putNextEntry(new ZipEntry(piece.getKey() + "." + type(piece.getValue())));
                    write(piece.getValue(), zip);
                }
                zip.finish();
                zip.flush();
                channel.force(true);
            }
            Files.move(unfinished, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    private static String type(Object piece) {
        return piece instanceof float[]
                ? "f32"
                : piece instanceof double[] ? "f64" : piece instanceof int[] ? "i32" : "json";
    }

    private static void write(Object piece, OutputStream out) throws IOException {
        if (piece instanceof String[]) {
            out.write(JSON.writeValueAsBytes(piece));
            return;
        }
        ByteBuffer bytes =
                ByteBuffer.allocate(Math.toIntExact(Checkpoint.bytes(piece))).order(ByteOrder.LITTLE_ENDIAN);
        if (piece instanceof float[] floats) bytes.asFloatBuffer().put(floats);
        if (piece instanceof double[] doubles) bytes.asDoubleBuffer().put(doubles);
        if (piece instanceof int[] ints) bytes.asIntBuffer().put(ints);
        out.write(bytes.array());
    }

    static Map<String, Object> read(Path file) {
        long room = Runtime.getRuntime().maxMemory() / 2;
        try {
            InputFile.open(file, room).close();
            try (ZipFile zip = new ZipFile(file.toFile())) {
                requireFormat(file, zip);
                double size = zip.stream().mapToDouble(ZipEntry::getSize).sum();
                if (size > room) {
                    throw new InputException(file + " holds " + Words.number(size / 1e9)
                            + " GB, over half of Java's heap." + " Raise it with -Xmx.");
                }
                Map<String, Object> pieces = new TreeMap<>();
                for (ZipEntry entry : zip.stream().toList()) {
                    int dot = entry.getName().lastIndexOf('.');
                    if (dot < 0 || entry.isDirectory() || entry.getName().equals(FORMAT_ENTRY)) continue;
                    pieces.put(entry.getName().substring(0, dot), read(zip, entry));
                }
                return pieces;
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException(file + " is damaged, or is not a checkpoint: " + Words.reason(e) + ".", e);
        }
    }

    private static void requireFormat(Path file, ZipFile zip) throws IOException {
        ZipEntry entry = zip.getEntry(FORMAT_ENTRY);
        if (entry == null || entry.getSize() != Integer.BYTES) throw new ZipException("it names no format");
        int format = ((int[]) read(zip, entry))[0];
        if (format > FORMAT) {
            throw new InputException(file + " has format " + format + ", and this Muslin reads up to " + FORMAT
                    + ". Use the release that wrote it, or a later one.");
        }
    }

    private static Object read(ZipFile zip, ZipEntry entry) throws IOException {
        byte[] bytes;
        try (InputStream in = zip.getInputStream(entry)) {
            bytes = in.readNBytes((int) entry.getSize());
        }
        CRC32 sum = new CRC32();
        sum.update(bytes);
        if (sum.getValue() != entry.getCrc()) throw new ZipException("a checksum is wrong");
        ByteBuffer data = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        String name = entry.getName();
        if (name.endsWith(".f32")) {
            float[] floats = new float[bytes.length / Float.BYTES];
            data.asFloatBuffer().get(floats);
            return floats;
        }
        if (name.endsWith(".f64")) {
            double[] doubles = new double[bytes.length / Double.BYTES];
            data.asDoubleBuffer().get(doubles);
            return doubles;
        }
        if (name.endsWith(".i32")) {
            int[] ints = new int[bytes.length / Integer.BYTES];
            data.asIntBuffer().get(ints);
            return ints;
        }
        return JSON.readValue(bytes, String[].class);
    }
}
