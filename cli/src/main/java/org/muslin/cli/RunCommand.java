package org.muslin.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.Results;
import org.muslin.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "run", description = "Checks a scene, simulates it, and writes the results.")
final class RunCommand extends Subcommand {
    /** Each reads the positions and looks for crossings, which the simulation then remembers. */
    private static final int HEALTH_CHECKS_A_SECOND = 10;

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
            names = "--export",
            split = ",",
            paramLabel = "FORMAT",
            description = "Every frame as obj, glb or png too. pc2 is always written, unless this says none.")
    private Set<Export> exports = EnumSet.noneOf(Export.class);

    @Option(
            names = "--up",
            paramLabel = "AXIS",
            description = "Which axis is up in OBJ and PC2 files: z (the default) or y.")
    private Up up = Up.Z;

    @Override
    public Integer call() throws IOException {
        Results.Options formats = new Results.Options(Export.ofRun(exports), up == Up.Y);
        Device device = options.device();
        Scene scene = argument.load();
        Path where = folder == null ? Path.of("out", argument.name()) : folder;
        try (Simulation simulation = Simulation.of(scene, device);
                Photographer photographer = new Photographer(exports.contains(Export.PNG));
                Results results = Results.open(where, simulation, formats)) {
            findings(err(), simulation.check());
            Report.device(simulation, out());
            double seconds = simulate(simulation, results, photographer, where);
            results.finish(seconds);
            photographer.finish(simulation, where).ifPresent(err()::println);
            Report.run(simulation, seconds, out());
            out().println("Results are in " + where);
            return Report.health(simulation, out());
        }
    }

    /** Records every frame, and returns the wall time in seconds that stepping alone took. */
    private double simulate(Simulation simulation, Results results, Photographer photographer, Path where)
            throws IOException {
        Timespan span = new Timespan(simulation);
        Stopwatch stepping = new Stopwatch();
        int healthFrames = (int) Math.max(1, simulation.scene().frameRate() / HEALTH_CHECKS_A_SECOND);
        try (Progress progress = new Progress(argument.name(), span.frames())) {
            while (true) {
                results.frame();
                photographer.frame(simulation, where);
                if (simulation.frame() % healthFrames == 0) {
                    simulation.health();
                }
                if (span.finished()) {
                    return stepping.seconds();
                }
                stepping.time(simulation::step);
                progress.step();
            }
        }
    }
}
