package org.muslin.export;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** A little-endian binary file that is read and written in blocks, at any place. */
public record Storage(FileChannel channel) implements Closeable {
    public static ByteBuffer block(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Writes the whole block, whatever its position. */
    public void write(ByteBuffer block, long place) throws IOException {
        block.clear();
        while (block.hasRemaining()) {
            channel.write(block, place + block.position());
        }
        block.clear();
    }

    /** Fills the whole block, and returns it rewound. */
    public ByteBuffer read(ByteBuffer block, long place) throws IOException {
        block.clear();
        while (block.hasRemaining()) {
            if (channel.read(block, place + block.position()) < 0) {
                throw new EOFException("the file ends too soon");
            }
        }
        return block.clear();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
