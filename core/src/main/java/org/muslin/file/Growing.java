package org.muslin.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/** The files that a run adds to frame by frame. A write that fails part of the way leaves one with a torn end. */
final class Growing {
    private static final int PC2_HEADER_BYTES = 32;
    /** More than any row of a table. */
    private static final int TAIL_BYTES = 1 << 16;

    private Growing() {}

    static boolean is(String name) {
        return isTable(name) || name.endsWith(".pc2");
    }

    static boolean isTable(String name) {
        return name.endsWith(".csv");
    }

    /** Cuts a table after its last whole row, and a PC2 after the last frame that its header counts. */
    static void mend(String name, FileChannel file) throws IOException {
        long from = isTable(name) ? Math.max(0, file.size() - TAIL_BYTES) : 0;
        ByteBuffer bytes = ByteBuffer.allocate(isTable(name) ? TAIL_BYTES : PC2_HEADER_BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        int end = Math.max(0, file.read(bytes, from));
        if (isTable(name)) {
            while (end > 0 && bytes.get(end - 1) != '\n') end--;
            file.truncate(from + end);
        } else if (end == PC2_HEADER_BYTES) {
            file.truncate(end + 3L * Float.BYTES * bytes.getInt(16) * bytes.getInt(28));
        }
    }
}
