package org.muslin.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.muslin.render.Props.await;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.muslin.Device;
import org.muslin.Simulation;
import org.muslin.file.Recording;
import org.muslin.file.Results;
import org.muslin.material.Library;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.testing.Needs;

/** Works a real window with xdotool, and looks at the screen. It takes the pointer, so it runs only under xvfb-run. */
@Timeout(300)
class ViewerTest {
    private static final String TITLE = "ViewerTest";
    private static final int WIDTH = 700;
    private static final int HEIGHT = 340;
    /** The picture, beside the panel and above the transport. */
    private static final Rectangle PICTURE = new Rectangle(410, 300);

    private static final Scene LYING = Scene.empty()
            .add(Cloth.of("sheet", Mesh.grid(0.2, 0.2, 6, 6)).position(0, 0, 0.0005))
            .add(Body.plane("floor"));

    private String window;

    private interface User {
        void act() throws Exception;
    }

    @BeforeEach
    void display() {
        Props.needDisplay();
        Needs.device(onPath("xdotool"), "xdotool");
    }

    private static Simulation start(Scene scene) {
        return Simulation.of(scene, Device.cpu().withThreads(1));
    }

    @Test
    void theMouseLiftsTheClothAndAPauseLeavesItThere() throws Exception {
        try (Simulation simulation = start(LYING)) {
            work(viewer -> viewer.show(simulation), () -> {
                lift();
                xdotool("key", "space");
                awaitTitle(" s, paused");
                xdotool("mouseup", "1");
            });
            assertThat(simulation.cloth("sheet").bounds().max().z()).isGreaterThan(0.03);
            assertThat(simulation.health().problems()).isEmpty();
        }
    }

    @Test
    void scrubbingAndResettingShowTheStartAndAStepGoesOnFromIt() throws Exception {
        try (Simulation simulation = start(LYING)) {
            work(viewer -> viewer.show(simulation), () -> {
                Rectangle lying = lift();
                xdotool("key", "space", "mouseup", "1");
                drag("1", 240, 320, 100, 320);
                awaitTitle(": 0.00 s, paused");
                await("the first frame is shown", () -> near(cloth(), lying));
                drag("1", 240, 320, 400, 320);
                await("the last frame is shown", () -> cloth().y < lying.y - 30);
                xdotool("key", "r");
                awaitTitle(": 0.00 s, paused");
                await("the start is shown", () -> near(cloth(), lying));
                xdotool("key", "Right");
                awaitTitle(": 0.02 s, paused");
                xdotool("key", "o");
                // The second of the panel's materials.
                xdotool("mousemove", "492", "228", "click", "1");
                await("the button lights up", () -> Props.isBlue(new Robot().getPixelColor(492, 220)));
                await("an overlay takes the place of the dye", () -> cloth().isEmpty());
            });
            assertThat(simulation.frame()).isEqualTo(1);
            assertThat(simulation.scene().cloths().get(0).material())
                    .isEqualTo(Library.entries().get(1).material());
            assertThat(simulation.cloth("sheet").bounds().max().z()).isLessThan(0.001);
        }
    }

    @Test
    void aFinishedRunPlaysUnderACameraThatZoomsPansAndOrbits(@TempDir Path folder) throws Exception {
        try (Simulation simulation = start(LYING);
                Results results = Results.open(folder, simulation, Results.Options.DEFAULT)) {
            results.frame();
            simulation.step();
            results.frame();
            results.finish(0);
        }
        try (Recording recording = Recording.open(folder)) {
            work(viewer -> viewer.size(PICTURE.width, HEIGHT).show(recording), () -> {
                xdotool("key", "Right", "key", "Right");
                awaitTitle(": 0.02 s, paused");
                Rectangle framed = cloth();
                xdotool("click", "--repeat", "5", "--delay", "10", "5");
                await("the cloth shrinks", () -> cloth().width < framed.width * 2 / 3);
                xdotool("key", "f");
                await("the cloth is framed again", () -> near(cloth(), framed));
                drag("3", 200, 150, 200, 200);
                await("the cloth follows the mouse", () -> cloth().y > framed.y + 30);
                xdotool("key", "f");
                drag("1", 200, 150, 200, 250);
                await("the cloth is seen from above", () -> cloth().height > framed.height * 3 / 2);
            });
        }
    }

    @Test
    void theEmbeddingExampleCompilesAndDrawsAFlagThatFlies() throws Exception {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Path.of(System.getProperty("muslin.root"), "examples", "Embed.java")
                                .toString())
                .redirectErrorStream(true)
                .start();
        try {
            await("a window", () -> !java.isAlive() || hasWindow("^Embed$"));
            assertThat(java.isAlive() ? "" : new String(java.getInputStream().readAllBytes(), UTF_8))
                    .isEmpty();
            xdotool("search", "--name", "^Embed$", "windowmove", "0", "0");
            await("the flag is drawn", () -> cloth().width > 100);
            int[] first = pixels();
            await("the flag moves", () -> !Arrays.equals(pixels(), first) && !cloth().isEmpty());
        } finally {
            java.destroyForcibly().waitFor();
        }
    }

    private static boolean hasWindow(String title) throws Exception {
        return new ProcessBuilder("xdotool", "search", "--onlyvisible", "--name", title)
                        .start()
                        .waitFor()
                == 0;
    }

    /** Takes the middle of the cloth, and holds it up. Returns where it lay. */
    private Rectangle lift() throws Exception {
        Rectangle lying = cloth();
        String x = String.valueOf((int) lying.getCenterX());
        xdotool("mousemove", x, String.valueOf((int) lying.getCenterY()), "mousedown", "1", "mousemove", x, "20");
        await("the cloth rises", () -> cloth().y < lying.y - 50);
        return lying;
    }

    private void work(Consumer<Viewer> show, User user) throws Exception {
        CompletableFuture<Void> open = new CompletableFuture<>();
        Viewer viewer = new Viewer().title(TITLE).size(WIDTH, HEIGHT).onOpen(() -> open.complete(null));
        CompletableFuture<Void> shown = CompletableFuture.runAsync(() -> show.accept(viewer));
        CompletableFuture.anyOf(open, shown).get();
        try {
            window = xdotool("search", "--sync", "--name", TITLE);
            xdotool("windowmove", window, "0", "0", "mousemove", "200", "150", "windowfocus", "--sync", window);
            xdotool("key", "h");
            await("the cloth is drawn", () -> cloth().width > PICTURE.width / 2);
            user.act();
        } finally {
            xdotool("key", "Escape");
            shown.get();
        }
    }

    private static void drag(String button, int x, int y, int toX, int toY) throws Exception {
        xdotool("mousemove", "" + x, "" + y, "mousedown", button, "mousemove", "" + toX, "" + toY, "mouseup", button);
    }

    private static int[] pixels() throws Exception {
        return new Robot()
                .createScreenCapture(PICTURE)
                .getRGB(0, 0, PICTURE.width, PICTURE.height, null, 0, PICTURE.width);
    }

    /** The box around the cloth's pixels, above where a legend may be. */
    private static Rectangle cloth() throws Exception {
        int[] pixels = pixels();
        return IntStream.range(0, PICTURE.width * 245)
                .filter(i -> Props.isRed(new Color(pixels[i])))
                .mapToObj(i -> new Rectangle(i % PICTURE.width, i / PICTURE.width, 1, 1))
                .reduce(Rectangle::union)
                .orElseGet(Rectangle::new);
    }

    private static boolean near(Rectangle a, Rectangle b) {
        return Math.abs(a.y - b.y) + Math.abs(a.x - b.x) + Math.abs(a.width - b.width) <= 4;
    }

    private void awaitTitle(String ending) throws Exception {
        await(
                "the title ends in " + ending,
                () -> xdotool("getwindowname", window).endsWith(ending));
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
