package org.muslin.benchmarks;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.Serializable;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.muslin.backend.Processor;
import org.muslin.opencl.OpenClBackend;
import org.muslin.opencl.Traffic;
import org.muslin.scene.Scene;
import org.muslin.step.Engine;

/** The OpenCL path: its speed beside the Java path's, and what it asks of the device, which needs no GPU to count. */
final class OnDevice {
    private static final List<String> COUNTED = List.of("Launches", "Waits", "Bytes moved", "Bytes allocated");

    /** For each quantity, the median over the frames of a step's share, and the mean for a frame. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Counts(double[] typicalStep, double[] meanFrame) implements Serializable {}

    private OnDevice() {}

    private static String device(Options options) {
        return options.device.startsWith("opencl") ? options.device : "opencl";
    }

    static void speed(Options options, Figures figures) throws IOException {
        Trial trial = options.trial(Sheet.swing(options).write(options));
        Timing java = trial.on("cpu").fork().timing();
        java.describe(figures.row("The swing on", java.engine()), true);
        Timing device = trial.on(device(options)).fork().timing();
        device.describe(figures.row("The swing on", device.engine()), true)
                .put("Times the Java path's", device.millis() / java.millis());
    }

    static void traffic(Options options, Figures figures) throws IOException {
        for (String scene : options.scenesOr("swing", "drape")) {
            Trial trial = options.trial(scene).on(device(options));
            Figures.Row step = figures.row("Scene", Options.label(scene) + ", a typical step");
            Counts counts = Fork.call(() -> count(trial));
            Figures.Row frame = figures.row("Scene", Options.label(scene) + ", a mean frame");
            for (int i = 0; i < COUNTED.size(); i++) {
                step.put(COUNTED.get(i), counts.typicalStep[i]);
                frame.put(COUNTED.get(i), counts.meanFrame[i]);
            }
        }
    }

    private static Counts count(Trial trial) {
        Scene scene = trial.load();
        Processor processor = Target.parse(trial.device());
        OpenClBackend backend = (OpenClBackend) processor.open();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int frames = trial.frames(scene);
        double[][] perStep = new double[COUNTED.size()][frames];
        double[] perFrame = new double[COUNTED.size()];
        try (Engine engine = new Engine(scene, Target.opened(processor, backend))) {
            for (int frame = 0; frame < frames; frame++) {
                long steps = engine.steps();
                Traffic before = backend.traffic();
                long allocated = threads.getCurrentThreadAllocatedBytes();
                engine.advanceTo((frame + 1) / scene.frameRate());
                allocated = threads.getCurrentThreadAllocatedBytes() - allocated;
                Traffic traffic = backend.traffic().since(before);
                long[] counts = {traffic.launches(), traffic.waits(), traffic.bytes(), allocated};
                for (int i = 0; i < counts.length; i++) {
                    perStep[i][frame] = (double) counts[i] / (engine.steps() - steps);
                    perFrame[i] += (double) counts[i] / frames;
                }
            }
        }
        return new Counts(Arrays.stream(perStep).mapToDouble(Latency::median).toArray(), perFrame);
    }
}
