package org.muslin.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** The hardware that a figure stands with. */
final class Machine {
    private static final String MODEL = "Model name:";

    private Machine() {}

    static String describe(int threads) {
        return String.format(
                Locale.ROOT,
                "%s%s %s, %d of %d processors, Java %s",
                processor(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                threads,
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("java.version"));
    }

    /** Java doesn't know it, and nor does {@code /proc/cpuinfo} on Arm. */
    private static String processor() {
        try {
            return Fork.output(new ProcessBuilder(List.of("lscpu")))
                    .lines()
                    .map(String::strip)
                    .filter(line -> line.startsWith(MODEL))
                    .map(line -> line.substring(MODEL.length()).strip() + ", ")
                    .findFirst()
                    .orElse("");
        } catch (IOException notLinux) {
            return "";
        }
    }
}
