package org.muslin.cli;

import org.muslin.check.Check;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "check", description = "Says what is wrong or doubtful in a scene, and every value derived from it.")
final class CheckCommand extends Subcommand {
    @Mixin
    private SceneArgument scene = new SceneArgument();

    @Override
    public Integer call() {
        Check check = Check.of(scene.load());
        list(out(), "", check.derived());
        findings(out(), check);
        if (check.problems().isEmpty() && check.warnings().isEmpty()) {
            out().println("Nothing is wrong or doubtful.");
        }
        return check.problems().isEmpty() ? Status.DONE : Status.BAD_INPUT;
    }
}
