package org.muslin.rigid;

import java.util.Arrays;

/**
 * How the movers that cloth touches answer a change in its load, with all that holds them in the solved step. It lets
 * the cloth's solver take them along without having them among its unknowns.
 */
public final class Compliance {
    /** Takes one entry of the 6 x 6 block that gives a mover's twist for a load on another. */
    public interface Sink {
        /** Called for each block before its entries. */
        void block(int mover, int loaded);

        void entry(int row, int column, double value);
    }

    private final Parts parts;
    private final Minimiser minimiser;
    private final double[] unit = new double[Cradle.SIZE];
    private final double[] twist = new double[Cradle.SIZE];
    private final double[][] answers = new double[Cradle.SIZE][];
    /** Each mover's island, or -1 if no cloth touches it. */
    private final int[] islands;

    private final boolean[] factored;

    public Compliance(Mechanism mechanism) {
        parts = mechanism.parts;
        minimiser = mechanism.minimiser;
        islands = new int[parts.moverCount()];
        factored = new boolean[parts.nodes.size()];
        Arrays.setAll(answers, i -> new double[3 * parts.nodes.size()]);
    }

    /** Call after a solve, before the two below. */
    public void prepare() {
        Arrays.fill(factored, false);
        for (int m = 0; m < islands.length; m++) {
            islands[m] = parts.mover(m) instanceof Unknown u && u.cradle.touched() ? minimiser.islands.of(u.first) : -1;
            if (islands[m] < 0 || factored[islands[m]]) continue;
            minimiser.factor(islands[m]);
            factored[islands[m]] = true;
        }
    }

    /** Whether there is a block for the two. */
    public boolean joined(int mover, int loaded) {
        return islands[mover] >= 0 && islands[mover] == islands[loaded];
    }

    public void write(Sink sink) {
        for (int loaded = 0; loaded < islands.length; loaded++) {
            if (islands[loaded] < 0) continue;
            int from = 3 * minimiser.islands.nodeStart[islands[loaded]];
            int to = 3 * minimiser.islands.nodeStart[islands[loaded] + 1];
            for (int column = 0; column < Cradle.SIZE; column++) {
                Arrays.fill(unit, 0);
                unit[column] = 1;
                System.arraycopy(minimiser.answer(term(loaded), unit), from, answers[column], from, to - from);
            }
            for (int mover = 0; mover < islands.length; mover++) {
                if (!joined(mover, loaded)) continue;
                sink.block(mover, loaded);
                for (int column = 0; column < Cradle.SIZE; column++) {
                    term(mover).gather(answers[column], twist);
                    for (int row = 0; row < Cradle.SIZE; row++) sink.entry(row, column, twist[row]);
                }
            }
        }
    }

    private Term term(int mover) {
        return ((Unknown) parts.mover(mover)).cradle.term;
    }
}
