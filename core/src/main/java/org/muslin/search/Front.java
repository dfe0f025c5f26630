package org.muslin.search;

import java.util.function.IntConsumer;
import org.muslin.backend.Backend;
import org.muslin.backend.Backend.Buffer;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tiles;

/** Couples on the device, and a flag for each that says whether its test has kept it. */
final class Front {
    /** The most couples that are expanded at once, which bounds the memory of a search. */
    private static final int SLICE = 1 << 16;

    final Buffer<int[]> first;
    final Buffer<int[]> second;

    private final Backend backend;
    private final Buffer<float[]> kept;

    Front(Backend backend) {
        this.backend = backend;
        first = backend.ints();
        second = backend.ints();
        kept = backend.floats();
        reserve(1);
    }

    void reserve(int couples) {
        int length = Tiles.count(couples) * Tiles.SIZE;
        first.reserve(length);
        second.reserve(length);
        kept.reserve(length);
    }

    /** What to do with so many couples: test them with a kernel, and then go on. */
    IntConsumer test(Kernel kernel, Memory memory, IntConsumer next) {
        Memory.Pass pass = memory.scope()
                .alias(Link.FRONT_FIRST, first)
                .alias(Link.FRONT_SECOND, second)
                .alias(Column.KEPT, kept)
                .pass(kernel);
        return count -> {
            pass.run(0, count);
            next.accept(count);
        };
    }

    /** The members that each side of a couple stands for, and the most couples that those make. */
    record Members(Buffer<int[]> firstStarts, Buffer<int[]> secondStarts, int most) {}

    /** What to do with so many tested couples: expand those that were kept into another front, and go on from there. */
    IntConsumer expand(Members members, Front target, IntConsumer next) {
        return expand(members, false, target, next);
    }

    /** The same, with each couple that is written turned round. */
    IntConsumer expandTurned(Members members, Front target, IntConsumer next) {
        return expand(members, true, target, next);
    }

    private IntConsumer expand(Members members, boolean turned, Front target, IntConsumer next) {
        Backend.Expansion expansion = backend.expansion(
                kept,
                new Backend.Side(first, members.firstStarts, turned ? target.second : target.first),
                new Backend.Side(second, members.secondStarts, turned ? target.first : target.second));
        return count -> {
            for (int from = 0; from < count; from += SLICE) {
                int to = Math.min(count, from + SLICE);
                target.reserve((to - from) * members.most);
                int written = expansion.run(from, to);
                if (written > 0) next.accept(written);
            }
        };
    }
}
