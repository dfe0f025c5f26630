package org.muslin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.muslin.check.Crossing;
import org.muslin.check.Crossings;
import org.muslin.input.Words;
import org.muslin.step.Archive;
import org.muslin.step.Problem;

/** Counts crossings when asked, once for each state, and remembers the first time that a pair had more than at the start. */
final class CrossingWatch {
    private final Crossings crossings;
    private final Timeline timeline;
    private final Function<String, double[]> positions;
    private final boolean settles;
    private final Map<Integer, Problem> found = new TreeMap<>();
    private List<Crossing> counts = List.of();
    private long version = -1;

    CrossingWatch(Crossings crossings, Timeline timeline, boolean settles, Function<String, double[]> positions) {
        this.crossings = crossings;
        this.timeline = timeline;
        this.settles = settles;
        this.positions = positions;
    }

    List<Crossing> now() {
        if (version != timeline.version()) {
            // Before any step, the device's rounding alone could turn a touch into a crossing.
            counts = timeline.time() > 0 || settles ? crossings.at(positions) : crossings.atStart();
            version = timeline.version();
            for (int i = 0; i < counts.size(); i++) {
                note(i, crossings.atStart().get(i), counts.get(i));
            }
        }
        return counts;
    }

    private void note(int pair, Crossing start, Crossing now) {
        // On its way out of a body, a cloth may cross more triangles than it did at first.
        if (start.withBody() && !start.clear()) {
            return;
        }
        if ((now.pairs() > start.pairs() && now.pairs() > crossings.excused(pair)) || now.buried() > 0) {
            String message = now.sentence(now.pairs() > 0 ? "was through" : "was inside") + " " + now.extent() + " at "
                    + Words.number(timeline.time()) + " s"
                    + (start.pairs() > 0 ? ", and in " + start.pairs() + " at the start." : ".")
                    + " Look for pins or bodies that force it through, and move them or make them slower.";
            found.putIfAbsent(pair, new Problem(Problem.Kind.CROSSING, now.cloth(), timeline.time(), message));
        }
    }

    /** New crossings, and cloth that started in a mesh body and is in it now. */
    List<Problem> problems() {
        List<Crossing> latest = now();
        List<Problem> problems = new ArrayList<>(found.values());
        for (int i = 0; i < latest.size(); i++) {
            Crossing now = latest.get(i);
            if (now.withBody() && !now.clear() && !crossings.atStart().get(i).clear()) {
                String message = now.sentence("started in") + ", and is still in it " + now.extent() + " at "
                        + Words.number(timeline.time())
                        + " s. Change the position or scale of one until they start apart.";
                problems.add(new Problem(Problem.Kind.CROSSING, now.cloth(), 0, message));
            }
        }
        return problems;
    }

    void reset() {
        found.clear();
    }

    void keep(Archive state) {
        int[] pairs =
                state.list("pairs", found.keySet().stream().mapToInt(i -> i).toArray());
        List<Problem> problems = new ArrayList<>(found.values());
        state.problems("problems", problems);
        found.clear();
        for (int i = 0; i < pairs.length; i++) found.put(pairs[i], problems.get(i));
    }
}
