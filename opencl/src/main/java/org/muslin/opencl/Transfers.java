package org.muslin.opencl;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jocl.Pointer;

/**
 * Moves words between host and device through direct memory: JOCL would pin a Java array, and so hold up the garbage
 * collector, for as long as the device is busy.
 *
 * <p>Small writes travel as kernel arguments, which never waits. JOCL's own non-blocking write allocates, and parks a
 * thread on every write until it completes.
 */
final class Transfers {
    /** Words in one launch. Every device takes 1,024 bytes of arguments. */
    static final int PARCEL = 240;
    /** The longest write that is posted, in words. Longer ones would take more time to launch than a wait does. */
    private static final int LONGEST_POST = 8 * PARCEL;

    private final CommandQueue queue;
    private final Launcher post;
    private final int[] parcel = new int[PARCEL];
    private final Pointer parcelPointer = Pointer.to(parcel);
    private Staging staging = Staging.of(LONGEST_POST);

    /** Views of one piece of direct memory. */
    record Staging(Pointer pointer, FloatBuffer floats, IntBuffer ints) {
        static Staging of(int words) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(Math.multiplyExact(words, Integer.BYTES))
                    .order(ByteOrder.nativeOrder());
            return new Staging(Pointer.to(bytes), bytes.asFloatBuffer(), bytes.asIntBuffer());
        }
    }

    Transfers(CommandQueue queue) {
        this.queue = queue;
        post = queue.launcher("Post");
    }

    /** Room for the words of the next {@link #send}. */
    Staging staging(int words) {
        if (staging.ints.capacity() < words) staging = Staging.of(words + words / 2);
        return staging;
    }

    void send(DeviceArray<?> target, int words) {
        if (words > LONGEST_POST) {
            queue.write(target.memory(), staging.pointer, bytes(words));
            return;
        }
        for (int from = 0; from < words; from += PARCEL) {
            int count = Math.min(PARCEL, words - from);
            staging.ints.get(from, parcel, 0, count);
            post.set(0, from).set(1, from + count).set(2, target).set(3, parcelPointer, PARCEL * Integer.BYTES);
            post.runItems(count);
        }
        queue.count(bytes(words));
    }

    Staging fetch(DeviceArray<?> source, int words) {
        if (words > 0) queue.read(source.memory(), staging(words).pointer, bytes(words));
        return staging;
    }

    static long bytes(int words) {
        return (long) words * Integer.BYTES;
    }
}
