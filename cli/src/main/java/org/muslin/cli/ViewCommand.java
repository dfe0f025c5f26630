package org.muslin.cli;

import org.jspecify.annotations.Nullable;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.Recording;
import org.muslin.file.SceneDocument;
import org.muslin.input.InputException;
import org.muslin.render.NoGraphicsException;
import org.muslin.render.Viewer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "view",
        description = "Simulates a scene in a window, or plays a finished run's folder. The window lists its keys.")
final class ViewCommand extends Subcommand {
    @Mixin
    private SceneArgument argument = new SceneArgument();

    @Mixin
    private DeviceOptions options = new DeviceOptions();

    @Option(names = "--preview", description = "Keeps to real time, giving up accuracy if it must.")
    private boolean preview;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Size.Parser.class,
            description = "The window's size. The default is 1280x800.")
    private @Nullable Size size;

    @Override
    public Integer call() {
        Viewer viewer = new Viewer().title("Muslin - " + argument.name()).preview(preview);
        if (size != null) {
            viewer.size(size.width(), size.height());
        }
        boolean finished = argument.isFolder();
        try {
            return finished ? play(viewer) : simulate(viewer);
        } catch (NoGraphicsException e) {
            String other = finished ? "muslin export makes a film or a GLB without one." : "muslin run needs none.";
            throw new InputException("can't open a window: " + e.getMessage() + ". " + other, e);
        }
    }

    private int play(Viewer viewer) {
        try (Recording recording = Recording.open(argument.path())) {
            viewer.show(recording);
            return Status.DONE;
        }
    }

    private int simulate(Viewer viewer) {
        Device device = options.device();
        SceneDocument document = argument.document();
        try (Simulation simulation = Simulation.of(document.load(), device)) {
            viewer.onOpen(() -> {
                findings(err(), simulation.check());
                Report.device(simulation, out());
            });
            return Report.health(viewer.show(simulation, document, device), out());
        }
    }
}
