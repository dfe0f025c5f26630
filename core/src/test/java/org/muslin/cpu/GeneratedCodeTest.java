package org.muslin.cpu;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.muslin.backend.Kernel;
import org.muslin.cpu.kernels.ScalarCode;
import org.muslin.cpu.kernels.VectorCode;

class GeneratedCodeTest {
    /** HotSpot never compiles a method of more bytes than this. */
    private static final int HUGE_METHOD = 8000;

    /** A method ends in a return, which is one byte long. */
    private static final Pattern RETURN = Pattern.compile("(\\d++): [adfil]?return");

    @Test
    void noMethodIsTooLongToBeCompiled() {
        for (Kernel kernel : Kernel.values()) {
            for (TileCode code : List.of(ScalarCode.of(kernel), VectorCode.of(kernel))) {
                assertThat(longestMethod(code.getClass()))
                        .as(code.getClass().getName())
                        .isBetween(1, HUGE_METHOD);
            }
        }
    }

    private static int longestMethod(Class<?> type) {
        StringWriter listing = new StringWriter();
        PrintWriter out = new PrintWriter(listing);
        String file = type.getResource(type.getSimpleName() + ".class").toString();
        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-c", "-p", file))
                .isZero();
        return RETURN.matcher(listing.toString())
                .results()
                .mapToInt(match -> Integer.parseInt(match.group(1)) + 1)
                .max()
                .orElse(0);
    }
}
