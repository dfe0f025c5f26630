package org.muslin.cli;

import java.util.List;
import org.muslin.Device;
import picocli.CommandLine.Command;

@Command(name = "devices", description = "Lists what --device can name on this machine.")
final class DevicesCommand extends Subcommand {
    @Override
    public Integer call() {
        List<Device> devices = Device.available();
        Table table = new Table();
        devices.forEach(device -> table.row(device.id(), device.description()));
        table.print(out());
        if (devices.size() == 1) {
            err().println("No OpenCL device was found. A GPU needs its maker's driver and an OpenCL loader.");
        }
        return Status.DONE;
    }
}
