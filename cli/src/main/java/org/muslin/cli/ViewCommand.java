package org.muslin.cli;

import org.muslin.Simulation;
import org.muslin.input.InputException;
import org.muslin.render.NoGraphicsException;
import org.muslin.render.Viewer;
import org.muslin.scene.Scene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "view",
        description = "Simulates a scene in a window.",
        footer = {"", Viewer.CONTROLS})
final class ViewCommand extends Subcommand {
    @Mixin
    private SceneArgument argument = new SceneArgument();

    @Mixin
    private DeviceOptions options = new DeviceOptions();

    @Override
    public Integer call() {
        Scene scene = argument.load();
        try (Simulation simulation = Simulation.of(scene, options.device())) {
            Viewer.show("Muslin - " + argument.name(), new Timespan(simulation), () -> {
                findings(err(), simulation.check());
                Report.device(simulation, out());
                out().println(Viewer.CONTROLS);
            });
            return Report.health(simulation, out());
        } catch (NoGraphicsException e) {
            throw new InputException("can't open a window: " + e.getMessage() + ". muslin run needs none.", e);
        }
    }
}
