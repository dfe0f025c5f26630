package org.muslin.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.backend.DeviceException;
import org.muslin.export.Format;
import org.muslin.file.Fingerprint;
import org.muslin.file.Results;
import org.muslin.file.SavedRun;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;
import org.muslin.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Checks a scene, simulates it, and writes the results.")
final class RunCommand extends Subcommand {
    /** Each reads the positions and looks for crossings, which the simulation then remembers. */
    private static final int HEALTH_CHECKS_A_SECOND = 10;

    private static final String EXPORT = "--export";
    private static final String UP = "--up";
    private static final String SIZE = "--size";

    enum Up {
        Y,
        Z
    }

    @Mixin
    private SceneArgument argument = new SceneArgument();

    @Mixin
    private DeviceOptions options = new DeviceOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Where results go. The default is out/ and the scene's name. An earlier run there is moved aside.")
    private @Nullable Path folder;

    @Option(
            names = EXPORT,
            split = ",",
            paramLabel = "FORMAT",
            description = "Every frame as obj, glb, png or mp4 too. pc2 is always written, unless this says none.")
    private Set<Export> exports = EnumSet.noneOf(Export.class);

    @Option(
            names = UP,
            paramLabel = "AXIS",
            description = "Which axis is up in OBJ and PC2 files: z (the default) or y.")
    private @Nullable Up up;

    @Option(names = SIZE, paramLabel = "WxH", converter = Size.Parser.class, description = Size.PICTURE_HELP)
    private @Nullable Size size;

    @Option(names = "--resume", description = "Goes on from the checkpoint in DIR, also to a longer duration.")
    private boolean resume;

    @Option(
            names = "--checkpoint",
            paramLabel = "SECONDS",
            description =
                    "The wall time between checkpoints. The default is 5, or more where they would cost over 1%%.")
    private @Nullable Double interval;

    /** Whether this command has written a checkpoint. */
    private boolean checkpointed;

    @Override
    public Integer call() throws IOException {
        Device device = options.device();
        if (interval != null) {
            Require.notNegative("--checkpoint", interval);
        }
        Scene scene = argument.load();
        Fingerprint print = argument.fingerprint();
        Optional<SavedRun> saved = resume ? SavedRun.read(where(), print) : Optional.empty();
        if (resume && saved.isEmpty()) {
            err().println("note: the run in " + where() + " has no checkpoint, so this one starts from the beginning.");
        }
        saved.ifPresent(run -> takeSettings(run.settings()));
        try {
            return run(scene, print, device, saved);
        } catch (DeviceException lost) {
            Device fallback = device.fallback(
                            "the GPU was lost: " + Words.reason(lost).replaceFirst("\\.$", ""))
                    .orElseThrow(() -> lost);
            err().println("note: the GPU was lost, so the run goes on from its last checkpoint on the CPU.");
            return run(scene, print, fallback, checkpointed ? SavedRun.read(where(), print) : saved);
        }
    }

    private Path where() {
        return folder == null ? Path.of("out", argument.name()) : folder;
    }

    /** What the folder's files depend on, as the command line spells it. */
    private Map<String, String> settings() {
        String formats = exports.stream().sorted().map(Export::name).collect(Collectors.joining(","));
        return Map.of(
                EXPORT,
                formats.toLowerCase(Locale.ROOT),
                UP,
                up == Up.Y ? "y" : "z",
                SIZE,
                pictures().width() + "x" + pictures().height());
    }

    private Size pictures() {
        return size == null ? Size.PICTURE : size;
    }

    /** A resumed run writes what the first did, whether or not the command says so again. */
    private void takeSettings(Map<String, String> first) {
        String formats = first.getOrDefault(EXPORT, "");
        if (exports.isEmpty() && !formats.isEmpty()) {
            Stream.of(formats.toUpperCase(Locale.ROOT).split(","))
                    .map(Export::valueOf)
                    .forEach(exports::add);
        }
        if (up == null && "y".equals(first.get(UP))) {
            up = Up.Y;
        }
        if (size == null && first.containsKey(SIZE)) {
            size = new Size.Parser().convert(first.get(SIZE));
        }
        settings().forEach((option, value) -> {
            if (!value.equals(first.getOrDefault(option, value))) {
                throw new InputException("the run in " + where() + " had another " + option
                        + ". Leave that option out; muslin export makes other formats afterwards.");
            }
        });
    }

    private int run(Scene scene, Fingerprint print, Device device, Optional<SavedRun> saved) throws IOException {
        List<Format> formats = Export.ofRun(exports);
        Path where = where();
        try (Simulation simulation =
                        saved.isEmpty() ? Simulation.of(scene, device) : resumed(scene, device, saved.get());
                Interruption interruption = new Interruption(err());
                Photographer photographer = new Photographer(exports, pictures());
                Results results = saved.isEmpty()
                        ? Results.open(where, simulation, options(formats, photographer))
                        : Results.resume(where, simulation, options(formats, photographer), saved.get())) {
            findings(err(), simulation.check());
            Report.device(simulation, out());
            saved.ifPresent(run -> out().println("Resuming at frame " + simulation.frame() + "."));
            Stopwatch stepping = new Stopwatch(saved.map(SavedRun::stepSeconds).orElse(0.0));
            Runnable checkpoint = () -> {
                results.checkpoint(print, settings(), stepping.seconds());
                checkpointed = true;
            };
            if (!simulate(simulation, results, stepping, checkpoint, interruption)) {
                err().println("Stopped at frame " + simulation.frame() + ". Add --resume to go on from there.");
                return Status.FAILED;
            }
            results.finish(stepping.seconds());
            SensorPlots.draw(simulation.sensors(), where);
            photographer.finish(simulation, where).ifPresent(err()::println);
            Report.run(simulation, stepping.seconds(), out());
            out().println("Results are in " + where);
            return Report.health(simulation, out());
        } catch (UncheckedIOException e) {
            String advice = checkpointed
                    ? " The finished frames are whole, and --resume goes on from the last checkpoint."
                    : "";
            throw new UncheckedIOException(e.getMessage() + advice, Objects.requireNonNull(e.getCause()));
        }
    }

    private Results.Options options(List<Format> formats, Photographer photographer) {
        return new Results.Options(photographer.besides(formats), up == Up.Y);
    }

    private Simulation resumed(Scene scene, Device device, SavedRun saved) {
        double time = saved.state().time();
        if (time - scene.duration().orElseThrow() > (1 - 1e-6) / scene.frameRate()) {
            throw new InputException("the run in " + where() + " has reached " + Words.number(time)
                    + " s, past the scene's duration. Make that longer, or start a new run.");
        }
        return Simulation.of(scene, device, saved.state());
    }

    /** Records every frame, and says whether it got to the end. */
    private boolean simulate(
            Simulation simulation,
            Results results,
            Stopwatch stepping,
            Runnable checkpoint,
            Interruption interruption) {
        Timespan span = new Timespan(simulation);
        Cadence cadence = new Cadence(interval == null ? OptionalDouble.empty() : OptionalDouble.of(interval));
        int healthFrames = (int) Math.max(1, simulation.scene().frameRate() / HEALTH_CHECKS_A_SECOND);
        try (Progress progress = new Progress(argument.name(), span.frames() - simulation.frame())) {
            while (true) {
                boolean last = span.finished() || interruption.asked();
                if (last || cadence.due()) {
                    cadence.take(checkpoint);
                }
                results.frame();
                if (simulation.frame() % healthFrames == 0) {
                    simulation.health();
                }
                if (last) {
                    return span.finished();
                }
                stepping.time(simulation::step);
                progress.step();
            }
        }
    }
}
