package org.muslin.testing;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** What a test needs from the machine. A test that lacks it is skipped, and named with the reason in the output. */
public final class Needs {
    private Needs() {}

    /**
     * Skips the calling test unless a device or its tool is present, or fails it under {@code
     * -Dmuslin.requireDevices=true}.
     *
     * @param what completes "needs ...", such as "an OpenCL device"
     */
    public static void device(boolean present, String what) {
        if (present) {
            return;
        }
        if (Boolean.getBoolean("muslin.requireDevices")) {
            Assertions.fail(caller() + " needs " + what + ", and muslin.requireDevices forbids skipping it");
        }
        skip(what);
    }

    /** Returns the folder of outside meshes and scenes, or skips the calling test if none was given. */
    public static Path shared() {
        String given = System.getProperty("muslin.shared", "");
        if (given.isBlank()) {
            skip("the folder of outside meshes and scenes (-Dmuslin.shared=DIR)");
        }
        Path folder = Path.of(System.getProperty("muslin.root", "")).resolve(given);
        Assertions.assertTrue(Files.isDirectory(folder), "muslin.shared is not a folder: " + folder);
        return folder;
    }

    private static void skip(String what) {
        System.out.println("SKIPPED " + caller() + ": needs " + what);
        Assumptions.abort("needs " + what);
    }

    /** The outermost frame of the project's own code is the test, whatever helpers it went through. */
    private static String caller() {
        return StackWalker.getInstance()
                .walk(frames -> frames.filter(frame -> frame.getClassName().startsWith("org.muslin."))
                        .reduce((inner, outer) -> outer))
                .map(frame -> frame.getClassName() + "." + frame.getMethodName())
                .orElseThrow();
    }
}
