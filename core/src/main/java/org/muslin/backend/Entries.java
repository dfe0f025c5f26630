package org.muslin.backend;

import java.util.Arrays;

/**
 * Lays out a domain of entries. A tile of owners gets as many tiles of entries as its fullest row needs, and a row's
 * entries all lie in its own lane. Count every entry, lay them out, then place each.
 */
public final class Entries {
    private final Tables tables;
    private final Domain domain;
    private final Column counts;
    private final Link starts;
    private int owners;

    public Entries(Tables tables, Domain domain) {
        this.tables = tables;
        this.domain = domain;
        counts = Column.valueOf(domain.name() + "_COUNT");
        starts = Link.valueOf(domain.name() + "_START");
    }

    /** Lays out one entry for each element of {@code owner}, and returns their rows. */
    public static int[] of(Tables tables, Domain domain, int owners, int[] owner) {
        Entries entries = new Entries(tables, domain);
        entries.begin(owners);
        for (int row : owner) entries.count(row);
        entries.layOut();
        int[] rows = new int[owner.length];
        for (int i = 0; i < rows.length; i++) rows[i] = entries.place(owner[i]);
        return rows;
    }

    public void begin(int ownerCount) {
        owners = ownerCount;
        tables.size(counts.domain(), ownerCount);
        Arrays.fill(tables.column(counts), 0);
    }

    public void count(int owner) {
        tables.column(counts)[owner]++;
    }

    public void layOut() {
        float[] count = tables.column(counts);
        int[] start = tables.link(starts);
        int next = 0;
        for (int tile = 0; tile < Tiles.count(owners); tile++) {
            start[tile] = next;
            float fullest = 0;
            for (int lane = 0; lane < Tiles.SIZE; lane++) fullest = Math.max(fullest, count[tile * Tiles.SIZE + lane]);
            next += (int) fullest;
        }
        tables.size(domain, next * Tiles.SIZE);
        Arrays.fill(count, 0);
    }

    /** The row of the owner's next entry. */
    public int place(int owner) {
        int slot = (int) tables.column(counts)[owner]++;
        return (tables.link(starts)[owner / Tiles.SIZE] + slot) * Tiles.SIZE + owner % Tiles.SIZE;
    }
}
