package org.muslin.cli;

import static org.muslin.input.Words.length;
import static org.muslin.input.Words.number;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.muslin.Device;
import org.muslin.backend.DeviceException;
import org.muslin.check.Check;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.mesh.Bounds;
import org.muslin.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "compare", description = "Runs a scene on each device, warmed up, and compares times and results.")
final class CompareCommand extends Subcommand {
    /** Devices agree within this share of the largest cloth's size: 0.2 mm rms on a cloth of 1 m. */
    private static final double AGREEMENT = 2e-4;

    @Mixin
    private SceneArgument argument = new SceneArgument();

    @Option(
            names = "--duration",
            paramLabel = "SECONDS",
            description = "How long to simulate. The default is the scene's duration.")
    private @Nullable Double duration;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            description = "Wall time for which each device first runs untimed. The default is ${DEFAULT-VALUE}.")
    private double warmUp = 5;

    @Option(names = "--threads", paramLabel = "N", description = "Threads for the cpu device. The default is all.")
    private @Nullable Integer threads;

    @Override
    public Integer call() {
        Require.notNegative("--warm-up", warmUp);
        Scene scene = duration == null ? argument.load() : argument.load().duration(duration);
        Device cpu = threads == null ? Device.cpu() : Device.cpu().withThreads(threads);
        findings(err(), Check.of(scene));
        List<Device> others = Device.available().stream()
                .filter(device -> !device.id().equals(cpu.id()))
                .toList();

        Trial reference = Trial.run(scene, cpu, warmUp);
        Map<String, Trial> trials = new LinkedHashMap<>(Map.of(cpu.id(), reference));
        for (Device device : others) {
            try {
                trials.put(device.id(), Trial.run(scene, device, warmUp));
            } catch (DeviceException | InputException e) {
                err().println("muslin: " + device.id() + " failed: " + e.getMessage());
            }
        }
        tabulate(trials, reference);
        int verdict = judge(trials, reference, scene);
        return trials.size() <= others.size() ? Status.FAILED : verdict;
    }

    private void tabulate(Map<String, Trial> trials, Trial reference) {
        Table devices = new Table();
        trials.forEach((id, trial) -> devices.row(id, trial.deviceName()));
        devices.row("").print(out());
        Table table = new Table()
                .row(
                        "device",
                        "stepping",
                        "a frame",
                        "speed-up",
                        "rms from cpu at " + number(reference.early().time) + " s",
                        "at " + number(reference.end().time) + " s",
                        "health");
        trials.forEach((id, trial) -> table.row(
                id,
                String.format(Locale.ROOT, "%.2f s", trial.seconds()),
                String.format(Locale.ROOT, "%.1f ms", 1000 * trial.seconds() / trial.frames()),
                String.format(Locale.ROOT, "%.2f x", reference.seconds() / trial.seconds()),
                length(trial.early().distance(reference.early())),
                length(trial.end().distance(reference.end())),
                trial.problems().isEmpty() ? "healthy" : "UNHEALTHY"));
        table.row("").print(out());
    }

    private int judge(Map<String, Trial> trials, Trial reference, Scene scene) {
        double tolerance = AGREEMENT
                * scene.cloths().stream()
                        .mapToDouble(cloth -> Bounds.of(cloth.startPositions()).longestSide())
                        .max()
                        .orElse(0);
        String limit = length(tolerance) + " rms at " + number(reference.early().time) + " s";
        boolean agree = trials.values().stream().allMatch(trial -> trial.agrees(reference, tolerance));
        if (trials.size() == 1) {
            out().println("Only cpu ran, so there is nothing to compare it with.");
        } else if (agree) {
            out().println("The devices agree: within " + limit + ". Later differences grow, since cloth is chaotic.");
        } else {
            out().println("The devices DISAGREE: by more than " + limit + ".");
        }
        trials.forEach((id, trial) -> list(out(), "problem on " + id + ": ", trial.problems()));
        boolean healthy =
                trials.values().stream().allMatch(trial -> trial.problems().isEmpty());
        return agree && healthy ? Status.DONE : Status.UNHEALTHY;
    }
}
