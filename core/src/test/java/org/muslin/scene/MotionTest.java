package org.muslin.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MotionTest {
    private final Vector3d move = new Vector3d();
    private final Quaterniond turn = new Quaterniond();

    @Test
    void isLinearBetweenKeysKeepsWhatAKeyLeavesOutAndHoldsAfterTheLast() {
        Motion motion = Motion.NONE.hold(1).move(3, 4, 0, 0).turn(4, 0, 0, 90);
        double[][] timeAndX = {{0, 0}, {0.5, 0}, {1.5, 1}, {3, 4}, {3.5, 4}, {99, 4}};
        for (double[] expected : timeAndX) {
            motion.at(expected[0], move, turn);
            assertThat(move.distance(expected[1], 0, 0)).isLessThan(1e-15);
        }
        assertThat(new Vector3d(1, 0, 0).rotate(turn).distance(0, 1, 0)).isLessThan(1e-15);
        assertThat(motion.keyTimes()).containsExactly(1, 3, 4);
        assertThat(Motion.NONE.hold(1).moves()).isFalse();
    }

    @Test
    void sevenHundredAndTwentyDegreesAreTwoTurns() {
        Motion.NONE.turn(8, 720, 0, 0).at(5, move, turn);
        assertThat(new Vector3d(0, 1, 0).rotate(turn).distance(0, 0, 1)).isLessThan(1e-14);
    }

    @Test
    void anglesApplyAboutXThenYThenZ() {
        Motion.NONE.turn(1, 20, 50, 110).at(1, move, turn);
        Vector3d expected = new Vector3d(1, 2, 3)
                .rotateX(Math.toRadians(20))
                .rotateY(Math.toRadians(50))
                .rotateZ(Math.toRadians(110));
        assertThat(new Vector3d(1, 2, 3).rotate(turn).distance(expected)).isLessThan(1e-14);
    }

    @Test
    void aBodyTurnsAboutTheScenesAxesAfterItsOwnRotation() {
        Body.cylinder("rod", 1, 1)
                .position(1, 2, 3)
                .rotation(90, 0, 0)
                .motion(Motion.NONE.turn(1, 0, 0, 90))
                .pose(1, move, turn);
        assertThat(move).isEqualTo(new Vector3d(1, 2, 3));
        assertThat(new Vector3d(0, 0, 1).rotate(turn).distance(1, 0, 0)).isLessThan(1e-15);
    }

    @Test
    void keysMustRiseFromTheStartPose() {
        assertThatThrownBy(() -> Motion.NONE.hold(2).hold(1)).hasMessageContaining("must rise");
        assertThatThrownBy(() -> Motion.NONE.move(0, 1, 0, 0)).hasMessageContaining("start pose");
        assertThat(Motion.NONE.move(0, 0, 0, 0).keyTimes()).isEmpty();
    }
}
