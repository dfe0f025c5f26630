package org.muslin.export;

import java.util.ArrayList;
import java.util.List;

/** Hands out the stretches of a GLB's binary chunk, which glTF calls buffer views. */
final class GlbLayout {
    private static final int ARRAY_BUFFER = 34962;
    private static final int ELEMENT_ARRAY_BUFFER = 34963;

    /** An empty view is not listed. {@code use} is the rest of its JSON. */
    record View(int index, long offset, long length, String use) {}

    final List<View> views = new ArrayList<>();
    private long length;

    View vertices(long bytes, int stride) {
        return view(bytes, ",\"byteStride\":" + stride + ",\"target\":" + ARRAY_BUFFER);
    }

    View indices(long bytes) {
        return view(bytes, ",\"target\":" + ELEMENT_ARRAY_BUFFER);
    }

    View data(long bytes) {
        return view(bytes, "");
    }

    private View view(long bytes, String use) {
        View view = new View(views.size(), skip(bytes), bytes, use);
        if (bytes > 0) {
            views.add(view);
        }
        return view;
    }

    /** Sets bytes aside, and returns where they start. Everything is aligned to four. */
    long skip(long bytes) {
        long start = length;
        length += (bytes + 3) & -4L;
        return start;
    }

    long length() {
        return length;
    }
}
