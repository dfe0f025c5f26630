package org.muslin.formulas.stages;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Kernel;

/** Every kernel of the engine. */
public final class Stages {
    private Stages() {}

    public static List<Kernel> all() {
        return Stream.of(
                        Integration.kernels(),
                        Hand.kernels(),
                        Plasticity.kernels(),
                        Solids.kernels(),
                        Pairs.kernels(),
                        Detection.kernels(),
                        Contacts.kernels(),
                        Recoil.kernels(),
                        Ties.kernels(),
                        Sensing.kernels(),
                        Sweep.kernels(),
                        Newton.kernels(),
                        Gradients.kernels(),
                        Clusters.kernels())
                .flatMap(List::stream)
                .toList();
    }
}
