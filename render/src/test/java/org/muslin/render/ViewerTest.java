package org.muslin.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.image.BufferedImage;
import java.io.File;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.muslin.testing.Needs;

/** Works a real window with xdotool, and looks at the screen. It takes the pointer, so it runs only under xvfb-run. */
@Timeout(120)
class ViewerTest {
    private static final String TITLE = "ViewerTest";

    private String window;

    @Test
    void theWindowObeysMouseAndKeysEvenWhileAFrameIsBeingSimulated() throws Exception {
        Needs.device(
                String.valueOf(System.getenv("XAUTHORITY")).contains("xvfb-run") && onPath("xdotool"),
                "a display of its own (xvfb-run) and xdotool");
        CompletableFuture<Void> slowStep = new CompletableFuture<>();
        Props.Sinking animation = new Props.Sinking(5) {
            @Override
            public synchronized void step() {
                slowStep.join();
                super.step();
            }
        };
        CompletableFuture<Void> open = new CompletableFuture<>();
        CompletableFuture<Void> viewer =
                CompletableFuture.runAsync(() -> Viewer.show(TITLE, animation, () -> open.complete(null)));
        CompletableFuture.anyOf(open, viewer).get();
        window = xdotool("search", "--sync", "--name", TITLE);
        xdotool("windowmove", window, "0", "0", "mousemove", "400", "300", "windowfocus", "--sync", window);
        try {
            steerTheCamera();
            xdotool("key", "space");
            awaitTitle("0.00 s, paused");
            slowStep.complete(null);
            awaitTitle("0.01 s, paused");
            xdotool("key", "space");
            awaitTitle("0.05 s, finished");
            xdotool("key", "space", "r");
            awaitTitle("0.00 s, paused");
            assertThat(animation.resets).isEqualTo(1);
        } finally {
            slowStep.complete(null);
            xdotool("key", "Escape");
        }
        viewer.get(60, TimeUnit.SECONDS);
    }

    private void steerTheCamera() throws Exception {
        await("the cloth is drawn", () -> clothPixels() > 50_000);
        long framed = clothPixels();
        xdotool("click", "--repeat", "5", "--delay", "10", "5");
        await("the cloth shrinks", () -> clothPixels() < framed / 3);
        xdotool("key", "f");
        await("the cloth is framed again", () -> clothPixels() == framed);
        drag("3", "1000", "300");
        await("half the cloth has left the window", () -> clothPixels() < framed * 6 / 10);
        xdotool("key", "f");
        drag("1", "400", "500");
        await("the cloth is seen from above", () -> clothPixels() > framed * 3 / 2);
    }

    private static void drag(String button, String x, String y) throws Exception {
        xdotool("mousemove", "400", "300", "mousedown", button, "mousemove", x, y, "mouseup", button);
    }

    private static long clothPixels() throws Exception {
        BufferedImage screen = new Robot().createScreenCapture(new Rectangle(1120, 840));
        return Arrays.stream(screen.getRGB(0, 0, 1120, 840, null, 0, 1120))
                .mapToObj(Color::new)
                .filter(Props::isRed)
                .count();
    }

    private void awaitTitle(String ending) throws Exception {
        await(
                "the title ends in " + ending,
                () -> xdotool("getwindowname", window).endsWith(ending));
    }

    private static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as(what).isLessThan(300);
            Thread.sleep(100);
        }
    }

    private static String xdotool(String... arguments) throws Exception {
        List<String> command =
                Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    private static boolean onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, program).canExecute());
    }
}
