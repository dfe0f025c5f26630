package org.muslin.validation;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** The catalogue of cases. */
public final class Cases {
    private Cases() {}

    public static List<Case> all(Size size) {
        return Stream.of(
                        StiffSheets.cases(size),
                        Statics.cases(),
                        FreeFall.cases(),
                        Drape.cases(),
                        Swatches.cases(),
                        Vessels.cases(),
                        Dent.cases(),
                        Springback.cases(),
                        Airflow.cases(),
                        Energy.cases(),
                        Swing.cases(),
                        Tunnelling.cases(),
                        Slope.cases(),
                        MeshBodies.cases(),
                        Layers.cases(),
                        Incline.cases(),
                        Grip.cases(),
                        Bounces.cases(),
                        Stacks.cases(),
                        Hammocks.cases(),
                        Readings.cases(),
                        Flights.cases(),
                        Baseline.cases())
                .flatMap(List::stream)
                .filter(candidate -> candidate.belongsTo(size))
                .toList();
    }

    /**
     * The cases under any of the paths, such as {@code plate} or {@code rig/pet}, or all of them if none is given.
     *
     * @throws InputException if a path matches nothing
     */
    public static List<Case> named(List<String> paths, Size size) {
        List<Case> all = all(size);
        for (String path : paths) {
            if (all.stream().anyMatch(candidate -> candidate.isUnder(path))) {
                continue;
            }
            if (all(Size.FULL).stream().anyMatch(candidate -> candidate.isUnder(path))) {
                throw new InputException(Words.quote(path) + " has no quick size. Run it at full size.");
            }
            List<String> known = all.stream()
                    .flatMap(candidate -> Stream.of(candidate.group(), candidate.name()))
                    .toList();
            throw new InputException("there is no case " + Words.quote(path) + ". The nearest is "
                    + Words.quote(Words.nearest(path, known)) + ".");
        }
        return all.stream()
                .filter(candidate -> paths.isEmpty() || paths.stream().anyMatch(candidate::isUnder))
                .toList();
    }
}
