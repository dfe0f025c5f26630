package org.muslin.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.muslin.backend.DeviceException;
import org.muslin.input.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It turns every foreseen failure into one line and an exit status. */
@Command(
        name = "muslin",
        description = "Simulates cloth and thin sheets. To begin: muslin run drape",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Main.class,
        subcommands = {
            RunCommand.class,
            ViewCommand.class,
            ExportCommand.class,
            CheckCommand.class,
            CompareCommand.class,
            ValidateCommand.class,
            SoakCommand.class,
            ScenesCommand.class,
            SchemaCommand.class,
            MaterialsCommand.class,
            DevicesCommand.class,
            HelpCommand.class
        })
public final class Main implements IVersionProvider {
    public static void main(String[] arguments) {
        System.exit(execute(commandLine(), arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler(Main::misused)
                .setExecutionExceptionHandler(Main::failed);
    }

    static int execute(CommandLine line, String... arguments) {
        if (arguments.length == 0) {
            line.usage(line.getErr());
            return Status.BAD_INPUT;
        }
        try {
            return line.execute(arguments);
        } catch (OutOfMemoryError e) {
            return complain(
                    line,
                    "out of memory. Use a coarser mesh, or give Java more, as in MUSLIN_JAVA_OPTS=-Xmx32g.",
                    Status.FAILED);
        }
    }

    @Override
    public String[] getVersion() {
        return new String[] {"Muslin " + Main.class.getPackage().getImplementationVersion()};
    }

    private static int misused(ParameterException misuse, String[] arguments) {
        CommandLine line = misuse.getCommandLine();
        String advice = "See " + line.getCommandSpec().qualifiedName() + " --help.";
        if (misuse instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            advice = "Did you mean " + unmatched.getSuggestions().get(0) + "?";
        }
        return complain(line, misuse.getMessage() + ". " + advice, Status.BAD_INPUT);
    }

    /** Anything else is a fault in Muslin, and keeps its stack trace. */
    private static int failed(Exception failure, CommandLine line, ParseResult parsed) throws Exception {
        if (failure instanceof InputException) {
            return complain(line, String.valueOf(failure.getMessage()), Status.BAD_INPUT);
        }
        if (failure instanceof DeviceException) {
            return complain(line, "the device failed; --device cpu avoids it. " + failure.getMessage(), Status.FAILED);
        }
        if (failure instanceof UncheckedIOException) {
            return complain(line, String.valueOf(failure.getMessage()), Status.FAILED);
        }
        if (failure instanceof IOException) {
            return complain(line, "a file can't be written: " + failure + ".", Status.FAILED);
        }
        throw failure;
    }

    private static int complain(CommandLine line, String message, int status) {
        line.getErr().println("muslin: " + message);
        return status;
    }
}
