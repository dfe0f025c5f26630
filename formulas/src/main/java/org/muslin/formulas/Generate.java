package org.muslin.formulas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.muslin.formulas.algebra.Kernel;
import org.muslin.formulas.emit.CatalogueEmitter;
import org.muslin.formulas.emit.OpenClEmitter;
import org.muslin.formulas.stages.Setting;
import org.muslin.formulas.stages.Stages;
import org.muslin.formulas.stages.Total;

/** The build's entry point: {@code Generate java|opencl FOLDER}. */
public final class Generate {
    private Generate() {}

    public static void main(String[] arguments) throws IOException {
        Locale.setDefault(Locale.Category.FORMAT, Locale.ROOT); // source code needs ASCII digits
        Path folder = Path.of(arguments[1]);
        if (arguments[0].equals("opencl")) {
            for (Kernel kernel : Stages.all())
                write(folder.resolve(kernel.name() + ".cl"), OpenClEmitter.print(kernel));
            return;
        }
        Map<String, String> classes = CatalogueEmitter.print(Stages.all(), List.of(Setting.class, Total.class));
        for (Map.Entry<String, String> type : classes.entrySet()) {
            write(folder.resolve(type.getKey().replace('.', '/') + ".java"), type.getValue());
        }
    }

    /** Leaves an unchanged file alone, so that the compiler need not run again. */
    private static void write(Path file, String source) throws IOException {
        String text = "// Generated from org.muslin.formulas.stages. Edit the formula, not this file.\n" + source;
        if (Files.exists(file) && Files.readString(file).equals(text)) return;
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
