package org.muslin.cli;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.muslin.file.Recording;
import org.muslin.input.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Makes other formats from a finished run, in its folder.")
final class ExportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DIR", description = "The folder that muslin run wrote to.")
    private Path folder = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            split = ",",
            paramLabel = "FORMAT",
            description = "obj, glb, png or mp4. OBJ files have the same axis up as the run's.")
    private Set<Export> exports = EnumSet.noneOf(Export.class);

    @Option(names = "--size", paramLabel = "WxH", converter = Size.Parser.class, description = Size.PICTURE_HELP)
    private Size size = Size.PICTURE;

    @Override
    public Integer call() {
        if (exports.contains(Export.NONE)) {
            throw new InputException("none is no format. Give obj, glb, png or mp4.");
        }
        List<String> names;
        try (Recording recording = Recording.open(folder);
                Photographer photographer = new Photographer(exports, size);
                Progress progress = new Progress("export", recording.lastFrame() + 1L)) {
            photographer.foresee(recording);
            names = recording.export(photographer.besides(Export.derived(exports)), progress::step);
        }
        out().println(
                        names.isEmpty()
                                ? "There is nothing more to write."
                                : "Wrote " + String.join(", ", names) + " in " + folder);
        return Status.DONE;
    }
}
