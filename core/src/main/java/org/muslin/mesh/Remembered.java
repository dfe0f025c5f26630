package org.muslin.mesh;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Numbers that take long to work out on a large mesh and are asked for often. They are kept while the heap has room. */
public final class Remembered {
    private volatile SoftReference<int @Nullable []> numbers = new SoftReference<>(null);

    /** A copy. */
    public int[] get(Supplier<int[]> workOut) {
        int[] known = numbers.get();
        if (known == null) {
            known = workOut.get();
            numbers = new SoftReference<>(known);
        }
        return known.clone();
    }
}
