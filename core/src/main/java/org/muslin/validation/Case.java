package org.muslin.validation;

import java.util.function.Consumer;
import org.muslin.Device;

/** One experiment. Its name is a path, such as {@code plate/clamped/irregular}. */
public final class Case {
    private final String name;
    private final boolean quick;
    private final Consumer<Bench> experiment;

    Case(String name, boolean quick, Consumer<Bench> experiment) {
        this.name = name;
        this.quick = quick;
        this.experiment = experiment;
    }

    public String name() {
        return name;
    }

    /** The first part of its name. */
    public String group() {
        return name.split("/", 2)[0];
    }

    public Result run(Device device, Size size) {
        Bench bench = new Bench(device, size);
        experiment.accept(bench);
        return bench.result(this);
    }

    boolean belongsTo(Size size) {
        return quick || size == Size.FULL;
    }

    /** Whether the path is its name, or whole parts from the start of its name. */
    boolean isUnder(String path) {
        return (name + "/").startsWith(path.endsWith("/") ? path : path + "/");
    }

    @Override
    public String toString() {
        return name;
    }
}
