package org.muslin.export;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.muslin.export.GlbLayout.View;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/**
 * An animated binary glTF 2.0, {@code scene.glb}. The format puts its index first, and libraries build the whole file
 * in memory. Here every byte's place follows from the number of frames, so frames go straight to the disk and the index
 * fills the room left for it at the end.
 */
public final class Glb implements Format {
    private static final String NAME = "scene.glb";

    /** A GLB states its length in 32 bits. */
    private static final long MOST_BYTES = 0xFFFF_FFFFL;

    private static final int CHUNK_HEADER = 8;
    private static final int INDEX_START = 12 + CHUNK_HEADER;

    @Override
    public List<String> files(Film film) {
        try {
            Plan unused = new Plan(film);
            return List.of(NAME);
        } catch (IOException e) {
            throw new InputException("a texture can't be read: " + e + ".", e);
        }
    }

    @Override
    public boolean startsOver() {
        return true;
    }

    @Override
    public Sink open(Film film, Folder folder, int kept) throws IOException {
        return new Writing(new Plan(film), folder.file(NAME));
    }

    /** Where everything goes. */
    private static final class Plan {
        final GlbLayout layout = new GlbLayout();
        final List<GlbPart> parts = new ArrayList<>();
        final double frameRate;
        final long frames;
        final View times;
        final View weights;
        /** Where the binary chunk's data starts. */
        final long base;

        Plan(Film film) throws IOException {
            frameRate = film.frameRate();
            frames =
                    1L + film.lastFrame().orElseThrow(() -> new InputException("a GLB needs a scene with a duration."));
            for (int i = 0; i < film.figures().size(); i++) {
                if (film.figures().get(i).kind() != Figure.Kind.PLANE) {
                    parts.add(new GlbPart(film.figures().get(i), i, frames, layout));
                }
            }
            if (parts.isEmpty()) {
                throw new InputException("a GLB needs an object that is not a plane.");
            }
            boolean morphs = parts.stream().anyMatch(part -> part.deforms);
            times = layout.data(parts.stream().anyMatch(part -> part.figure.moves()) ? Float.BYTES * frames : 0);
            // Each key has a weight for every target.
            requireRoom(layout.length() + (morphs ? (double) Float.BYTES * frames * frames : 0));
            weights = layout.data(morphs ? Float.BYTES * frames * frames : 0);
            Counter length = new Counter();
            index(length, (int) frames, (part, key) -> Storage.block(2 * GlbPart.XYZ));
            base = INDEX_START + ((length.bytes + 3) & -4L) + CHUNK_HEADER;
            requireRoom((double) base + layout.length());
        }

        private void requireRoom(double bytes) {
            if (bytes > MOST_BYTES) {
                throw new InputException("a GLB of these " + frames + " frames would take " + Words.number(bytes / 1e9)
                        + " GB, and the format ends at " + Words.number(MOST_BYTES / 1e9)
                        + " GB. Lower duration or frame_rate, or use the pc2 files.");
            }
        }

        float time(long key) {
            return (float) (key / frameRate);
        }

        void index(OutputStream stream, int keys, GlbIndex.Boxes boxes) throws IOException {
            Writer text = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
            new GlbIndex(text, keys, boxes).write(parts, layout, times, time(keys - 1), weights);
            text.flush();
        }
    }

    private static final class Counter extends OutputStream {
        long bytes;

        @Override
        public void write(int value) {
            bytes++;
        }

        @Override
        public void write(byte[] values, int from, int count) {
            bytes += count;
        }
    }

    private static final class Writing implements Sink {
        private final Plan plan;
        private final Path path;
        private final Storage file;
        private int keys;

        Writing(Plan plan, Path path) throws IOException {
            this.plan = plan;
            this.path = path;
            Files.deleteIfExists(path);
            file = new Storage(FileChannel.open(
                    path, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE));
        }

        @Override
        public void add(Frame frame) throws IOException {
            if (keys == plan.frames) {
                throw new IOException(NAME + " has room only for the scene's duration");
            }
            for (GlbPart part : plan.parts) {
                if (keys == 0) {
                    part.start(file, plan.base);
                }
                part.add(frame, keys, file, plan.base);
            }
            keys++;
        }

        @Override
        public void close() throws IOException {
            boolean whole = false;
            try (file) {
                if (keys > 0) {
                    finish();
                    whole = true;
                }
            } finally {
                if (!whole) {
                    Files.delete(path);
                }
            }
        }

        private void finish() throws IOException {
            long end = plan.base + plan.layout.length();
            if (file.channel().size() < end) {
                file.write(Storage.block(1), end - 1);
            }
            ByteBuffer row = Storage.block(Float.BYTES * keys);
            for (int key = 0; plan.weights.length() > 0 && key < keys; key++) {
                row.putFloat(Float.BYTES * key, 1);
                file.write(row, plan.base + plan.weights.offset() + (long) key * row.capacity());
                row.putFloat(Float.BYTES * key, 0);
            }
            if (plan.times.length() > 0) {
                for (int key = 0; key < keys; key++) {
                    row.putFloat(plan.time(key));
                }
                file.write(row, plan.base + plan.times.offset());
            }

            long indexEnd = plan.base - CHUNK_HEADER;
            OutputStream stream = Channels.newOutputStream(file.channel().position(INDEX_START));
            plan.index(stream, keys, (part, key) -> part.bounds(key, file, plan.base));
            stream.write(ascii(" ".repeat((int) (indexEnd - file.channel().position()))));
            file.write(
                    Storage.block(CHUNK_HEADER)
                            .putInt((int) plan.layout.length())
                            .put(ascii("BIN\0")),
                    indexEnd);
            ByteBuffer header =
                    Storage.block(INDEX_START).put(ascii("glTF")).putInt(2).putInt((int) end);
            file.write(header.putInt((int) (indexEnd - INDEX_START)).put(ascii("JSON")), 0);
        }

        private static byte[] ascii(String text) {
            return text.getBytes(StandardCharsets.US_ASCII);
        }
    }
}
