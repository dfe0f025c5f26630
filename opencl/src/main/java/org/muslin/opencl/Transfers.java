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
 * <p>Small writes travel in a {@link Script}, which never waits, and larger ones in the {@link Outbox}.
 * JOCL's own non-blocking write allocates, and parks a
 * thread on every write until it completes.
 */
final class Transfers {
    /** The longest write that is posted, in words. Longer ones would take more time to launch than a wait does. */
    private static final int LONGEST_POST = 8 * Script.WORDS;

    private final CommandQueue queue;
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
    }

    /** Room for the words of the next {@link #send}. */
    Staging staging(int words) {
        if (staging.ints.capacity() < words) staging = Staging.of(words + words / 2);
        return staging;
    }

    void send(DeviceArray<?> target, int words, boolean waiting) {
        if (words == 0) return;
        if (waiting || words > Outbox.MOST_WORDS) {
            queue.write(target.memory(), staging.pointer, bytes(words));
        } else if (words > LONGEST_POST || !queue.outbox.empty()) {
            queue.outbox.add(target, staging.ints, words);
        } else {
            queue.script.post(target, staging.ints, words);
            queue.count(bytes(words));
        }
    }

    Staging fetch(DeviceArray<?> source, int words) {
        if (words > 0) queue.read(source.memory(), staging(words).pointer, bytes(words));
        return staging;
    }

    static long bytes(int words) {
        return (long) words * Integer.BYTES;
    }
}
