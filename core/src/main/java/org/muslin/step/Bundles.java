package org.muslin.step;

import java.util.Arrays;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Link;
import org.muslin.backend.Tables;

/** Lists each free mover's contacts in bundles, which the device sums in a fixed order. */
final class Bundles {
    private static final int SIZE = 32;

    private final Tables tables;
    private final Entries bundled;
    private final Entries owned;
    /** For each mover: its contacts so far, and its first bundle. */
    private final int[] counts;

    private final int[] firsts;
    private int count;

    Bundles(Tables tables, int movers) {
        this.tables = tables;
        bundled = new Entries(tables, Domain.BUNDLED);
        owned = new Entries(tables, Domain.OWNED);
        counts = new int[movers];
        firsts = new int[movers + 1];
    }

    boolean any() {
        return count > 0;
    }

    /** From each contact's mover, or -1 where it has none. */
    void list(int[] movers, int contacts) {
        Arrays.fill(counts, 0);
        for (int c = 0; c < contacts; c++) {
            if (movers[c] >= 0) counts[movers[c]]++;
        }
        for (int m = 0; m < counts.length; m++) firsts[m + 1] = firsts[m] + (counts[m] + SIZE - 1) / SIZE;
        count = firsts[counts.length];
        tables.size(Domain.BUNDLE, count);

        bundled.begin(count);
        owned.begin(counts.length);
        for (int m = 0; m < counts.length; m++) {
            for (int i = 0; i < counts[m]; i++) bundled.count(firsts[m] + i / SIZE);
            for (int bundle = firsts[m]; bundle < firsts[m + 1]; bundle++) owned.count(m);
        }
        bundled.layOut();
        owned.layOut();

        int[] bundles = tables.link(Link.OWNED_BUNDLE);
        for (int m = 0; m < counts.length; m++) {
            for (int bundle = firsts[m]; bundle < firsts[m + 1]; bundle++) bundles[owned.place(m)] = bundle;
        }
        int[] members = tables.link(Link.BUNDLED_CONTACT);
        Arrays.fill(counts, 0);
        for (int c = 0; c < contacts; c++) {
            if (movers[c] >= 0) members[bundled.place(firsts[movers[c]] + counts[movers[c]]++ / SIZE)] = c;
        }
    }
}
