package org.muslin.cli;

import org.jspecify.annotations.Nullable;
import org.muslin.file.Scenes;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "scenes", description = "Lists the built-in scenes, or prints one's file to start from.")
final class ScenesCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "NAME", description = "The scene to print.")
    private @Nullable String name;

    @Override
    public Integer call() {
        if (name == null) {
            Table table = new Table();
            Scenes.names().forEach(each -> table.row(each, Scenes.description(each)));
            table.print(out());
        } else {
            list(out(), "", Scenes.text(name).lines().toList());
        }
        return Status.DONE;
    }
}
