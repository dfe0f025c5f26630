package org.muslin.rigid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Things in the order of their keys. Those that are dropped are used again, so a steady scene allocates nothing. */
final class Keyed<T> {
    private final Supplier<T> maker;
    private final List<T> items = new ArrayList<>();
    private final List<T> spare = new ArrayList<>();
    private long[] keys = new long[4];

    Keyed(Supplier<T> maker) {
        this.maker = maker;
    }

    static long key(int first, int second) {
        return (long) first << Integer.SIZE | second;
    }

    int size() {
        return items.size();
    }

    T get(int index) {
        return items.get(index);
    }

    /** Its index, or if there is none, a negative number to give to {@link #insert}. */
    int find(long key) {
        return Arrays.binarySearch(keys, 0, items.size(), key);
    }

    /** The new thing may have been used before. */
    T insert(int missing, long key) {
        if (keys.length == items.size()) keys = Arrays.copyOf(keys, 2 * keys.length);
        System.arraycopy(keys, ~missing, keys, ~missing + 1, items.size() - ~missing);
        keys[~missing] = key;
        items.add(~missing, spare.isEmpty() ? maker.get() : spare.remove(spare.size() - 1));
        return items.get(~missing);
    }

    void retain(Predicate<T> wanted) {
        int kept = 0;
        for (int i = 0; i < items.size(); i++) {
            if (wanted.test(items.get(i))) {
                keys[kept] = keys[i];
                items.set(kept++, items.get(i));
            } else {
                spare.add(items.get(i));
            }
        }
        while (items.size() > kept) items.remove(items.size() - 1);
    }
}
