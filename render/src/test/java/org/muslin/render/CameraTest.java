package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class CameraTest {
    private static final Extent BOX = new Extent().set(new Vector3d(100, -50, 3), new Vector3d(102, -49, 3.5));

    @Property(tries = 100, seed = "1")
    void aFramedBoxIsWhollyInViewFromAnySide(
            @ForAll @DoubleRange(min = -1, max = 1) double right,
            @ForAll @DoubleRange(min = -1, max = 1) double down,
            @ForAll @DoubleRange(min = 0.3, max = 3) double aspect) {
        Camera camera = new Camera();
        camera.orbit(right, down);
        camera.frame(BOX, aspect);
        double outermost = IntStream.range(0, Extent.CORNERS)
                .mapToObj(corner -> project(camera, BOX.corner(corner, new Vector3d()), aspect)
                        .absolute())
                .mapToDouble(clip -> clip.get(clip.maxComponent()))
                .max()
                .orElseThrow();
        assertThat(outermost).isLessThan(1 + 1e-9);
    }

    @Test
    void panningKeepsTheSceneUnderTheCursor() {
        Camera camera = new Camera();
        camera.frame(BOX, 1);
        Vector3d grabbed = new Vector3d(camera.target());
        camera.pan(0.25, 0.1);
        Vector3d clip = project(camera, grabbed, 1);
        assertThat(clip.x).isCloseTo(0.5, within(1e-9));
        assertThat(clip.y).isCloseTo(-0.2, within(1e-9));
    }

    @Test
    void aPlaceInThePictureLeadsToThePointThatIsDrawnThere() {
        Camera camera = new Camera();
        camera.frame(BOX, 2);
        Vector3d point = camera.unproject(0.3, -0.2, 4, new Vector3d());
        assertThat(camera.project(point, new Vector3d()).distance(0.3, -0.2, 4)).isLessThan(1e-9);
        Vector3d clip = project(camera, point, 2);
        assertThat(clip.distance(0.3, 0.4, clip.z)).isLessThan(1e-9);
    }

    @Test
    void zoomingStopsShortOfTheTarget() {
        Camera camera = new Camera();
        camera.frame(BOX, 1);
        double before = camera.distance();
        camera.zoom(2);
        assertThat(camera.distance()).isEqualTo(before / 2);
        camera.zoom(Double.POSITIVE_INFINITY);
        assertThat(camera.distance()).isPositive();
    }

    private static Vector3d project(Camera camera, Vector3d point, double aspect) {
        return camera.clipFromStage(BOX, aspect, new Matrix4d()).transformProject(BOX.toStage(point));
    }
}
