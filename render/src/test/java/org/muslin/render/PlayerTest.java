package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class PlayerTest {
    private final Semaphore frames = new Semaphore(0);

    @Test
    void itStopsAtTheLastFrameAndPlaysAgainAfterAReset() throws InterruptedException {
        Props.Sinking animation = new Props.Sinking(3);
        try (Player player = new Player(animation, frames::release)) {
            frames.acquire(3);
            assertThat(player.finished()).isTrue();
            player.reset();
            frames.acquire(4);
            assertThat(player.latest().time()).isEqualTo(0.03);
        }
        assertThat(animation.resets).isEqualTo(1);
        assertThat(animation.frame).isEqualTo(3);
    }

    @Test
    void aResetWhilePausedShowsTheFirstFrame() throws InterruptedException {
        try (Player player = new Player(new Props.Sinking(1), frames::release)) {
            frames.acquire();
            player.togglePause();
            player.reset();
            frames.acquire();
            assertThat(player.latest().time()).isZero();
        }
    }

    @Test
    void aFailureOnThePlayersThreadReachesTheCaller() throws InterruptedException {
        Player player = new Player(
                new Props.Sinking(1) {
                    @Override
                    public synchronized void step() {
                        frames.release();
                        throw new IllegalStateException("the device is lost");
                    }
                },
                () -> {});
        frames.acquire();
        assertThatThrownBy(player::close).hasMessage("the device is lost");
    }
}
