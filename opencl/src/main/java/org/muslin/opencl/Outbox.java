package org.muslin.opencl;

import java.nio.IntBuffer;
import org.muslin.opencl.Transfers.Staging;

/**
 * Gathers writes that follow one another, such as the columns of a new list of contacts, so that together they wait for
 * the device once. They cross in one piece, and the device copies each to its place.
 */
final class Outbox {
    /** Beyond this many words a transfer takes far longer than a wait. */
    static final int MOST_WORDS = 1 << 21;

    private static final int MOST_PARCELS = 64;

    private final CommandQueue queue;
    private final DeviceArray<?> inbox;
    private final DeviceArray<?>[] targets = new DeviceArray<?>[MOST_PARCELS];
    /** Where each parcel starts, and where the last ends. */
    private final int[] starts = new int[MOST_PARCELS + 1];

    private Staging words = Staging.of(1);
    private int parcels;

    Outbox(CommandQueue queue) {
        this.queue = queue;
        inbox = DeviceArray.scratch(queue);
    }

    boolean empty() {
        return parcels == 0;
    }

    void add(DeviceArray<?> target, IntBuffer source, int count) {
        queue.requireOpen();
        queue.script.flush();
        if (parcels == MOST_PARCELS || starts[parcels] + count > MOST_WORDS) flush();
        int end = starts[parcels] + count;
        if (end > words.ints().capacity()) {
            Staging larger = Staging.of(Math.min(MOST_WORDS, 2 * end));
            larger.ints().put(0, words.ints(), 0, starts[parcels]);
            words = larger;
        }
        words.ints().put(starts[parcels], source, 0, count);
        targets[parcels] = target;
        starts[++parcels] = end;
    }

    /** Everything else that the queue does must come after this. */
    void flush() {
        int count = parcels;
        if (count == 0) return;
        parcels = 0;
        if (count == 1) {
            queue.write(targets[0].memory(), words.pointer(), Transfers.bytes(starts[1]));
            return;
        }
        inbox.reserve(starts[count]);
        queue.write(inbox.memory(), words.pointer(), Transfers.bytes(starts[count]));
        for (int i = 0; i < count; i++) {
            long size = Transfers.bytes(starts[i + 1] - starts[i]);
            queue.copy(inbox.memory(), Transfers.bytes(starts[i]), targets[i].memory(), size);
        }
    }
}
