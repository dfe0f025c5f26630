package org.muslin.opencl;

import static java.util.stream.Collectors.joining;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jocl.Pointer;
import org.jspecify.annotations.Nullable;

/**
 * Holds back small calls and writes, and sends each run of them as one launch of {@code Script.cl}. The coarse levels,
 * the ends of reductions, the solver's scalars and its settings then cost a few launches between them. The script
 * travels as the kernel's arguments, which the driver copies, so the host neither waits nor has to keep it.
 *
 * <p>A line is its routine, where the next line starts, its range of rows, its numbers, and then a byte for the place of
 * each of its buffers. A write has the written words after that.
 */
final class Script {
    /** Every device takes 1,024 bytes of arguments. */
    static final int WORDS = 112;

    private static final int BUFFERS = 64;
    private static final int HEAD = 4;
    private static final int POST = -1;

    /** Longer routines are left out, so that the kernel builds quickly and needs few registers. */
    private static final int MOST_STATEMENTS = 200;
    /** Past these, one work-group would take longer than a launch does. */
    private static final int MOST_ROWS = 2048;

    private static final int MOST_OPERATIONS = 1 << 18;

    private final CommandQueue queue;
    private final DeviceArray<?> none;
    private final int[] words = new int[WORDS];
    private final Pointer pointer = Pointer.to(words);
    private final DeviceArray<?>[] buffers = new DeviceArray<?>[BUFFERS];
    private int length;
    private int used;
    private @Nullable Call first;
    private @Nullable Launcher onlyWrites;

    /** {@code none} is an empty array, which fills the unused places. */
    Script(CommandQueue queue, DeviceArray<?> none) {
        this.queue = queue;
        this.none = none;
        Arrays.fill(buffers, none);
    }

    /** What {@code Script.cl} needs defined. */
    static String definitions(boolean fuses) {
        return "#define SCRIPT_WORDS " + WORDS + "\n#define SCRIPT_BUFFERS " + BUFFERS + "\n#define SCRIPT_POST " + POST
                + IntStream.range(0, BUFFERS)
                        .mapToObj(n -> "f(" + n + ")")
                        .collect(joining(" ", "\n#define BUFFERS(f) ", "\n"))
                + Routine.ALL.stream()
                        .filter(routine -> fuses && routine.statements() <= MOST_STATEMENTS)
                        .map(Script::call)
                        .collect(joining(" \\\n", "#define CALLS ", "\n"));
    }

    private static String call(Routine routine) {
        StringBuilder call = new StringBuilder("case " + routine.id() + ": " + routine.name() + "Rows(row, from, to");
        for (int n = 0; n < routine.numbers(); n++) call.append(", NUMBER(" + n + ")");
        for (int n = 0; n < routine.columns() + routine.links(); n++) {
            call.append(n < routine.columns() ? ", " : ", (global const int*) ");
            call.append("BUFFER(" + routine.numbers() + ", " + n + ")");
        }
        return call + "); break;";
    }

    /** Takes a call if it is small, and says whether it did. */
    boolean add(Call call, int from, int to) {
        Routine routine = call.routine;
        int rows = to - from;
        if (!queue.shape.fuses()) return false;
        if (routine.statements() > MOST_STATEMENTS || rows > MOST_ROWS || rows * routine.cost() > MOST_OPERATIONS) {
            return false;
        }
        int size = routine.numbers() + (call.arrays.length + 3) / 4;
        int fresh = 0;
        for (DeviceArray<?> array : call.arrays) fresh += find(array) == used ? 1 : 0;
        if (length + HEAD + size > WORDS || used + fresh > BUFFERS) flush();
        if (first == null) first = call;
        int at = line(routine.id(), from, to, size);
        System.arraycopy(call.numbers, 0, words, at, routine.numbers());
        for (int n = 0; n < call.arrays.length; n++) {
            words[at + routine.numbers() + n / 4] |= place(call.arrays[n]) << (n % 4 * Byte.SIZE);
        }
        return true;
    }

    /** Replaces a buffer's first words. */
    void post(DeviceArray<?> target, IntBuffer source, int count) {
        for (int from = 0; from < count; ) {
            if (length + HEAD + 1 >= WORDS || used == BUFFERS) flush();
            int part = Math.min(count - from, WORDS - length - HEAD - 1);
            int at = line(POST, from, from + part, 1 + part);
            words[at] = place(target);
            source.get(from, words, at + 1, part);
            from += part;
        }
    }

    /** Starts a line, and returns where its {@code size} further words go. */
    private int line(int routine, int from, int to, int size) {
        queue.requireOpen();
        int at = length;
        length += HEAD + size;
        words[at] = routine;
        words[at + 1] = length;
        words[at + 2] = from;
        words[at + 3] = to;
        Arrays.fill(words, at + HEAD, length, 0);
        return at + HEAD;
    }

    private int find(DeviceArray<?> array) {
        int place = 0;
        while (place < used && buffers[place] != array) place++;
        return place;
    }

    private int place(DeviceArray<?> array) {
        int place = find(array);
        buffers[place] = array;
        used = Math.max(used, place + 1);
        return place;
    }

    /** Enqueues what has been held back. Everything else that the queue does must come after this. */
    void flush() {
        if (length == 0) return;
        Call call = first;
        int total = length;
        first = null;
        length = 0;
        try {
            if (call != null && words[1] == total) call.launch(words[2], words[3], words, HEAD);
            else launch(launcher(call), total);
        } finally {
            Arrays.fill(buffers, 0, used, none);
            used = 0;
        }
    }

    private void launch(Launcher launcher, int total) {
        launcher.set(0, total).set(1, pointer, WORDS * Integer.BYTES);
        for (int n = 0; n < BUFFERS; n++) launcher.set(2 + n, buffers[n]);
        launcher.runItems(1);
    }

    private Launcher launcher(@Nullable Call call) {
        Launcher launcher = call == null ? onlyWrites : call.scripts;
        if (launcher != null) return launcher;
        launcher = queue.launcher("Script", Math.max(1, queue.shape.scriptGroup()));
        if (call == null) onlyWrites = launcher;
        else call.scripts = launcher;
        return launcher;
    }
}
