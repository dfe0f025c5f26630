package org.muslin.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.muslin.export.Storage;
import org.muslin.input.InputException;
import org.muslin.mesh.Mesh;

/** A run's PC2 file. The header counts a frame once it is whole, so a run that is cut short leaves a valid file. */
final class PointCache implements Closeable {
    private static final int HEADER_BYTES = 32;

    private final Storage file;
    private final Mesh mesh;
    private final ByteBuffer frame;
    private int frames;

    /** A new one. */
    PointCache(Path path, Mesh mesh) throws IOException {
        this(FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), mesh);
    }

    private PointCache(FileChannel channel, Mesh mesh) {
        this.mesh = mesh;
        file = new Storage(channel);
        frame = Storage.block(3 * Float.BYTES * mesh.writtenVertexCount());
    }

    /** One that has at least that many frames, to read them. */
    static PointCache open(Path path, Mesh mesh, int frames) throws IOException {
        return holding(frames, path, new PointCache(FileChannel.open(path), mesh));
    }

    /** The same, to go on from the last of them. */
    static PointCache cut(Path path, Mesh mesh, int frames) throws IOException {
        FileChannel channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE);
        PointCache cache = holding(frames, path, new PointCache(channel, mesh));
        cache.count();
        channel.truncate(cache.place(frames));
        return cache;
    }

    private static PointCache holding(int frames, Path path, PointCache cache) throws IOException {
        cache.frames = frames;
        if (cache.file.channel().size() < cache.place(frames)
                || cache.file.read(Storage.block(HEADER_BYTES), 0).getInt(16) != cache.mesh.writtenVertexCount()) {
            cache.close();
            throw new InputException(path + " doesn't hold the run's " + frames + " frames of "
                    + cache.mesh.writtenVertexCount() + " vertices. Run the scene again.");
        }
        return cache;
    }

    void add(double[] xyz) throws IOException {
        for (int written = 0; written < mesh.writtenVertexCount(); written++) {
            int i = 3 * mesh.vertexOfWritten(written);
            frame.putFloat((float) xyz[i]).putFloat((float) xyz[i + 1]).putFloat((float) xyz[i + 2]);
        }
        file.write(frame, place(frames));
        frames++;
        count();
    }

    void read(int number, double[] xyz) throws IOException {
        file.read(frame, place(number));
        for (int i = 0; i < 3 * mesh.writtenVertexCount(); i++) {
            xyz[3 * mesh.vertexOfWritten(i / 3) + i % 3] = frame.getFloat(Float.BYTES * i);
        }
    }

    private long place(int number) {
        return HEADER_BYTES + (long) number * frame.capacity();
    }

    private void count() throws IOException {
        ByteBuffer header = Storage.block(HEADER_BYTES).put("POINTCACHE2\0".getBytes(StandardCharsets.US_ASCII));
        // Version, points, first frame, frames between samples, samples.
        header.putInt(1)
                .putInt(mesh.writtenVertexCount())
                .putFloat(0)
                .putFloat(1)
                .putInt(frames);
        file.write(header, 0);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
