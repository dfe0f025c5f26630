package org.muslin.cli;

import org.muslin.file.SceneSchema;
import picocli.CommandLine.Command;

@Command(name = "schema", description = "Prints the JSON Schema of scene files, for an editor.")
final class SchemaCommand extends Subcommand {
    @Override
    public Integer call() {
        list(out(), "", SceneSchema.text().lines().toList());
        return Status.DONE;
    }
}
