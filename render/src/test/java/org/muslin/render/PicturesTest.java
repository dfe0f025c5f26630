package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.muslin.render.Props.ball;
import static org.muslin.render.Props.curtain;
import static org.muslin.render.Props.ground;
import static org.muslin.render.Props.scene;
import static org.muslin.render.Props.sheet;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.muslin.testing.Needs;

class PicturesTest {
    private static final int WIDTH = 240;
    private static final int HEIGHT = 180;

    private static Pictures pictures;
    private static String lacking = "";

    @BeforeAll
    static void open() {
        try {
            pictures = Pictures.open(WIDTH, HEIGHT);
        } catch (NoGraphicsException e) {
            lacking = e.getMessage();
        }
    }

    @AfterAll
    static void close() {
        if (pictures != null) {
            pictures.close();
        }
    }

    @BeforeEach
    void pictures() {
        Needs.device(pictures != null, "OpenGL: " + lacking);
    }

    @Test
    void aSceneIsCentredAndFillsMostOfThePicture() {
        Rectangle cloth = outline(pictures.still(scene(sheet(1, 3, -2, 5))), Props::isRed);
        assertThat(cloth.getCenterX()).isCloseTo(WIDTH / 2.0, within(3.0));
        assertThat(cloth.width).isBetween(WIDTH * 3 / 4, WIDTH * 9 / 10);
    }

    @ParameterizedTest
    @CsvSource({"0.01, 0", "100, 0", "1, 100", "0.01, 100"})
    void sizeAndPlaceDoNotChangeThePicture(double size, double away) {
        BufferedImage expected = pictures.still(scene(sheet(1, 0, 0, 0.5), ball(0.25, 0, 0, 0.25), ground()));
        BufferedImage actual = pictures.still(
                scene(sheet(size, away, away, size / 2), ball(size / 4, away, away, size / 4), ground()));
        assertThat(meanDifference(expected, actual)).isLessThan(0.1);
    }

    @Test
    void upIsUpAndEachClothHasItsOwnColour() {
        BufferedImage image = pictures.still(scene(sheet(1, 0, 0, 1), sheet(1, 0, 0, 0)));
        assertThat(outline(image, Props::isRed).getMaxY())
                .isLessThan(outline(image, Props::isBlue).getMinY());
    }

    @Test
    void bothSidesOfAClothAreLitAlike() {
        int front = brightness(pictures.still(scene(curtain(1, 0))), WIDTH / 2, HEIGHT / 2);
        int back = brightness(pictures.still(scene(curtain(-1, 0))), WIDTH / 2, HEIGHT / 2);
        assertThat(back).isCloseTo(front, within(front / 5));
    }

    @Test
    void foldsShowAndAFlatClothIsEven() {
        assertThat(contrastAcrossTheMiddle(pictures.still(scene(curtain(1, 0)))))
                .isLessThan(8);
        assertThat(contrastAcrossTheMiddle(pictures.still(scene(curtain(1, 0.05)))))
                .isGreaterThan(30);
    }

    @Test
    void aClothShadesTheGroundSoftly() {
        BufferedImage image = pictures.still(scene(sheet(1, 0, 0, 0.3), ground()));
        int[] greys = colours(image)
                .filter(c -> Math.abs(c.getRed() - c.getBlue()) < 20)
                .mapToInt(Color::getGreen)
                .toArray();
        assertThat(Arrays.stream(greys).filter(g -> g < 160).count())
                .as("shadow")
                .isGreaterThan(1000);
        assertThat(Arrays.stream(greys).filter(g -> g >= 170 && g < 190).count())
                .as("penumbra")
                .isGreaterThan(300);
    }

    @Test
    void aSheetLyingOnTheGroundHidesIt() {
        long alone = colours(pictures.still(scene(sheet(10, 0, 0, 1e-5))))
                .filter(Props::isRed)
                .count();
        long lying = colours(pictures.still(scene(sheet(10, 0, 0, 1e-5), ground())))
                .filter(Props::isRed)
                .count();
        assertThat(lying).isCloseTo(alone, within(alone / 100));
    }

    @Test
    void aVastBodyDoesNotDwarfTheCloth() {
        Rectangle cloth = outline(pictures.still(scene(sheet(0.2, 0, 0, 0.01), ball(50, 0, 0, -50))), Props::isRed);
        assertThat(cloth.width).isGreaterThan(WIDTH / 6);
    }

    @Test
    void edgesAreSmoothed() {
        BufferedImage image = pictures.still(scene(sheet(1, 0, 0, 0)));
        int cloth = new Color(image.getRGB(WIDTH / 2, HEIGHT / 2)).getBlue();
        long between = colours(image)
                .filter(c -> c.getBlue() > cloth + 25 && c.getBlue() < 200)
                .count();
        assertThat(between).isGreaterThan(WIDTH / 2);
    }

    @Test
    void aClothThatBlewUpDoesNotSpoilTheRest() {
        BufferedImage alone = pictures.still(scene(sheet(1, 0, 0, 0)));
        BufferedImage beside = pictures.still(scene(sheet(1, 0, 0, 0), sheet(1, Double.NaN, 0, 0)));
        assertThat(meanDifference(alone, beside)).isZero();
    }

    @Test
    void anAnimationKeepsAFallingClothInView() {
        pictures.next(scene(sheet(1, 0, 0, 0)));
        Rectangle fallen = outline(pictures.next(scene(sheet(1, 0, 0, -3))), Props::isRed);
        assertThat(fallen.getMinY()).isGreaterThan(HEIGHT / 2.0);
        assertThat(fallen.height).isPositive();
    }

    @Test
    void aTextureLiesOnTheClothTheRightWayUp(@TempDir Path folder) throws IOException {
        BufferedImage blueOverRed = new BufferedImage(1, 16, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, 16).forEach(row -> blueOverRed.setRGB(0, row, row < 8 ? 0x2040FF : 0xFF4020));
        Pictures.write(blueOverRed, folder.resolve("a.png"));
        BufferedImage image = pictures.still(scene(curtain(1, 0).textured(folder.resolve("a.png"))));
        assertThat(new Color(image.getRGB(WIDTH / 2, HEIGHT / 3))).matches(Props::isBlue);
        assertThat(new Color(image.getRGB(WIDTH / 2, 2 * HEIGHT / 3))).matches(Props::isRed);
    }

    @Test
    void aPngHoldsThePicture(@TempDir Path folder) throws IOException {
        BufferedImage image = pictures.still(scene(sheet(1, 0, 0, 0)));
        Pictures.write(image, folder.resolve("a.png"));
        assertThat(meanDifference(image, ImageIO.read(folder.resolve("a.png").toFile())))
                .isZero();
    }

    private static Stream<Color> colours(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, WIDTH, HEIGHT, null, 0, WIDTH)).mapToObj(Color::new);
    }

    private static int brightness(BufferedImage image, int x, int y) {
        Color colour = new Color(image.getRGB(x, y));
        return (colour.getRed() + colour.getGreen() + colour.getBlue()) / 3;
    }

    private static int contrastAcrossTheMiddle(BufferedImage image) {
        IntSummaryStatistics row = IntStream.range(WIDTH * 2 / 5, WIDTH * 3 / 5)
                .map(x -> brightness(image, x, HEIGHT / 2))
                .summaryStatistics();
        return row.getMax() - row.getMin();
    }

    private static double meanDifference(BufferedImage a, BufferedImage b) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> Math.abs(brightness(a, i % WIDTH, i / WIDTH) - brightness(b, i % WIDTH, i / WIDTH)))
                .average()
                .orElseThrow();
    }

    private static Rectangle outline(BufferedImage image, Predicate<Color> wanted) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .filter(i -> wanted.test(new Color(image.getRGB(i % WIDTH, i / WIDTH))))
                .mapToObj(i -> new Rectangle(i % WIDTH, i / WIDTH, 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
    }
}
