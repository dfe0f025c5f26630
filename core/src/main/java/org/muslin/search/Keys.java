package org.muslin.search;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** A list of contacts that grows as needed. A key is a kind and two numbers, and keys sort in that order. */
public final class Keys {
    /** A convex body, and a vertex, an edge or a face of cloth. */
    public static final int ON_VERTEX = 0;

    public static final int ON_EDGE = 1;
    public static final int ON_FACE = 2;
    /** Eight times a small convex body plus one of its corners, and a face of cloth. */
    public static final int AT_CORNER = 3;
    /** Two primitives of the surface. */
    public static final int VERTEX_FACE = 4;

    public static final int EDGE_EDGE = 5;
    public static final int KINDS = 6;

    private static final int BITS = 30;
    private static final int MASK = (1 << BITS) - 1;

    private long[] keys = new long[0];
    private int count;

    public int count() {
        return count;
    }

    public long get(int index) {
        return keys[index];
    }

    public int kind(int index) {
        return (int) (keys[index] >> (2 * BITS));
    }

    public int first(int index) {
        return (int) (keys[index] >> BITS) & MASK;
    }

    public int second(int index) {
        return (int) keys[index] & MASK;
    }

    public void clear() {
        count = 0;
    }

    private void makeRoom(int more) {
        if (count + more > keys.length) keys = Arrays.copyOf(keys, 2 * (count + more));
    }

    public void add(int kind, int first, int second) {
        makeRoom(1);
        keys[count++] = key(kind, first, second);
    }

    static long key(int kind, int first, int second) {
        return ((long) kind << (2 * BITS)) | ((long) first << BITS) | second;
    }

    /** They must be in order. */
    boolean contains(long key) {
        return Arrays.binarySearch(keys, 0, count, key) >= 0;
    }

    public void addAll(Keys other) {
        makeRoom(other.count);
        System.arraycopy(other.keys, 0, keys, count, other.count);
        count += other.count;
    }

    /** Keeps the keys at the indices that pass a test. */
    void retain(IntPredicate kept) {
        int next = 0;
        for (int i = 0; i < count; i++) {
            if (kept.test(i)) keys[next++] = keys[i];
        }
        count = next;
    }

    void sort() {
        Arrays.sort(keys, 0, count);
    }

    public boolean same(Keys other) {
        return Arrays.equals(keys, 0, count, other.keys, 0, other.count);
    }
}
