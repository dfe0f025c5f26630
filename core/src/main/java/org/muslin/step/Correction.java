package org.muslin.step;

import java.util.function.BooleanSupplier;
import java.util.function.DoublePredicate;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Setting;
import org.muslin.backend.Total;
import org.muslin.model.Hierarchy;
import org.muslin.model.Model;

/** The multilevel correction: one Newton step for all unknowns, by conjugate gradients with a V-cycle. */
final class Correction {
    /** A solve that needs more is cut short, and the next correction goes on from it. */
    private static final int MOST_CYCLES = 200;

    private final Dials dials;
    private final Coupling coupling;
    private final Batches batches;
    private final Runnable linearise;
    private final Runnable cycle;
    private final Runnable correct;
    private final Pass resume;
    private BooleanSupplier trial = () -> false;
    private boolean tried;
    private DoublePredicate enough = cycles -> false;

    Correction(Model model, Memory memory, Backend backend, Dials dials, Coupling coupling, Plasticity plasticity) {
        this.coupling = coupling;
        this.dials = dials;
        batches = new Batches(backend.immediate());
        dials.set(Setting.MOST_CYCLES, MOST_CYCLES);
        Level clusters = new Level(memory, Hierarchy.of(model), null);
        int vertices = model.freeVertices();
        int edges = model.edges().free();
        Runnable react =
                all(memory.pass(Kernel.REACT_TRIANGLES)::run, memory.pass(Kernel.REACT_CONTACTS)::run, coupling::react);
        Runnable dot = all(
                first(vertices, memory.sum(Column.VERTEX_DOT, Total.VERTEX_DOT)),
                first(edges, memory.sum(Column.EDGE_DOT, Total.EDGE_DOT)));
        linearise = all(
                plasticity::linearise,
                memory.pass(Kernel.LINEARISE_TRIANGLES)::run,
                memory.pass(Kernel.LINEARISE_CONTACTS)::run,
                coupling::linearise,
                memory.pass(Kernel.LINEARISE_VERTICES)::run,
                memory.pass(Kernel.LINEARISE_EDGES)::run,
                clusters.finePass(Kernel.AIM_VERTICES)::run,
                clusters::assemble,
                memory.pass(Kernel.START_SOLVE)::run);
        cycle = all(
                react,
                first(vertices, memory.pass(Kernel.DEFECT_VERTICES)),
                first(edges, memory.pass(Kernel.DEFECT_EDGES)),
                clusters::cycle,
                first(vertices, clusters.finePass(Kernel.PROLONG_VERTICES)),
                first(edges, clusters.finePass(Kernel.PROLONG_EDGES)),
                react,
                first(vertices, memory.pass(Kernel.SMOOTH_VERTICES)),
                first(edges, memory.pass(Kernel.SMOOTH_EDGES)),
                dot,
                memory.pass(Kernel.CONJUGATE)::run,
                react,
                first(vertices, memory.pass(Kernel.SEARCH_VERTICES)),
                first(edges, memory.pass(Kernel.SEARCH_EDGES)),
                dot,
                memory.pass(Kernel.STEP_LENGTH)::run,
                first(vertices, memory.pass(Kernel.ADVANCE_VERTICES)),
                first(edges, memory.pass(Kernel.ADVANCE_EDGES)),
                memory.pass(Kernel.JUDGE_SOLVE)::run);
        resume = memory.pass(Kernel.RESUME_SOLVE);
        correct = all(first(vertices, memory.pass(Kernel.CORRECT_VERTICES)), memory.pass(Kernel.CORRECT_EDGES)::run);
    }

    /** Pinned vertices and clamped edges come last, and their rows stay zero. */
    private static Runnable first(int rows, Pass pass) {
        return () -> pass.run(0, rows);
    }

    private static Runnable all(Runnable... stages) {
        return () -> {
            for (Runnable stage : stages) stage.run();
        };
    }

    /**
     * Linearises at the iterate, and solves to the limits from {@link Setting#REDUCTION} on. The totals then hold the gain
     * and the count of cycles.
     *
     * @param fromGuess whether the iterate is a step's first guess, whose stretch is false
     */
    void solve(boolean fromGuess) {
        dials.set(Setting.LAGGED, fromGuess ? 1 : 0).send();
        linearise.run();
        finish(batches.begin(fromGuess));
    }

    /** Takes the last solve on, to limits that have been set lower since. */
    void resume() {
        dials.send();
        resume.run();
        finish(batches.more(dials.get(Total.CYCLES)));
    }

    private void finish(int firstBatch) {
        cycles(firstBatch);
        tried = trial.getAsBoolean();
        if (!tried) dials.fetch();
        while (dials.get(Total.SOLVED) == 0 && !enough.test(dials.get(Total.CYCLES))) {
            cycles(batches.more(dials.get(Total.CYCLES)));
            dials.fetch();
            tried = false;
        }
        batches.end(dials.get(Total.CYCLES), dials.get(Total.SOLVED) != 0);
    }

    private void cycles(int count) {
        for (int i = 0; i < count; i++) cycle.run();
    }

    /**
     * Gives a solve the work that follows it, to enqueue on the chance that it has converged. That says whether it ran and
     * fetched the totals, and must change nothing that a cycle reads.
     */
    void followWith(BooleanSupplier work) {
        trial = work;
    }

    /** Whether that work was done on the last solve's final answer. */
    boolean followed() {
        return tried;
    }

    /** Lets a solve end early, given its count of cycles. */
    void stopAfter(DoublePredicate cycles) {
        enough = cycles;
    }

    /** Sets the iterate to the point of linearisation plus a share of the solution. */
    void apply(double share) {
        dials.set(Setting.DAMPED, share).send();
        correct.run();
        coupling.correct(share);
    }
}
