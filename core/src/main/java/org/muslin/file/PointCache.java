package org.muslin.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.muslin.mesh.Mesh;

/** Streams a PC2 file. The header counts a frame once it is whole, so a run that is cut short leaves a valid file. */
final class PointCache implements Closeable {
    private static final int HEADER_BYTES = 32;

    private final FileChannel channel;
    private final Mesh mesh;
    private final ByteBuffer frame;
    private int frames;

    PointCache(Path file, Mesh mesh) throws IOException {
        this.mesh = mesh;
        frame = buffer(3 * Float.BYTES * mesh.writtenVertexCount());
        channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    void add(double[] xyz) throws IOException {
        frame.clear();
        for (int written = 0; written < mesh.writtenVertexCount(); written++) {
            int i = 3 * mesh.vertexOfWritten(written);
            frame.putFloat((float) xyz[i]).putFloat((float) xyz[i + 1]).putFloat((float) xyz[i + 2]);
        }
        write(frame, HEADER_BYTES + (long) frames * frame.capacity());
        frames++;
        ByteBuffer header = buffer(HEADER_BYTES).put("POINTCACHE2\0".getBytes(StandardCharsets.US_ASCII));
        // Version, points, first frame, frames between samples, samples.
        header.putInt(1)
                .putInt(mesh.writtenVertexCount())
                .putFloat(0)
                .putFloat(1)
                .putInt(frames);
        write(header, 0);
    }

    private void write(ByteBuffer bytes, long position) throws IOException {
        bytes.flip();
        while (bytes.hasRemaining()) {
            channel.write(bytes, position + bytes.position());
        }
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
