package org.muslin.step;

import org.muslin.rigid.Ledger;

/** An {@link Archive}, as the mechanism sees one. */
record ArchiveLedger(Archive archive) implements Ledger {
    @Override
    public double[] list(String name, double... now) {
        if (now.length == 0) return archive.list(name, now);
        double[] kept = now.clone();
        archive.numbers(name, kept);
        return kept;
    }

    @Override
    public Ledger in(String part) {
        return new ArchiveLedger(archive.in(part));
    }

    @Override
    public Ledger hints() {
        return new ArchiveLedger(archive.hints());
    }

    @Override
    public boolean restoring() {
        return archive.restoring();
    }
}
