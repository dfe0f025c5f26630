package org.muslin.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlayheadTest {
    /** Frames 0 to 20, ten a second. */
    private static final class Frames implements Reel {
        final boolean grows;
        boolean growing;
        int last = 20;

        Frames(boolean grows) {
            this.grows = grows;
        }

        @Override
        public int first() {
            return 0;
        }

        @Override
        public int last() {
            return last;
        }

        @Override
        public double frameRate() {
            return 10;
        }

        @Override
        public Shot read(int number, Shot reused) {
            return reused;
        }

        @Override
        public boolean grows() {
            return grows;
        }

        @Override
        public void grow(boolean on) {
            growing = on;
        }

        @Override
        public void extend() {
            last++;
        }
    }

    @Test
    void aFinishedRunPlaysByTheClockAndLoops() {
        Playhead playhead = new Playhead(new Frames(false));
        playhead.tick(1.25);
        assertThat(playhead.frame()).isEqualTo(12);
        playhead.tick(1);
        assertThat(playhead.frame()).isEqualTo(1);
    }

    @Test
    void afterScrubbingBackTheKeptFramesPlayBeforeAnyMoreAreMade() {
        Frames reel = new Frames(true);
        Playhead playhead = new Playhead(reel);
        playhead.tick(0);
        assertThat(reel.growing).isTrue();
        playhead.seek(5);
        playhead.tick(9);
        assertThat(playhead.frame()).isEqualTo(5);
        playhead.togglePause();
        playhead.tick(1);
        assertThat(playhead.frame()).isEqualTo(15);
        assertThat(reel.growing).isFalse();
        playhead.tick(1);
        assertThat(playhead.frame()).isEqualTo(20);
        assertThat(reel.growing).isTrue();
    }

    @Test
    void aStepMakesAFrameOnlyAtTheEnd() {
        Frames reel = new Frames(true);
        Playhead playhead = new Playhead(reel);
        playhead.step(-1);
        playhead.step(1);
        assertThat(reel.last).isEqualTo(20);
        playhead.step(1);
        assertThat(playhead.frame()).isEqualTo(21);
        assertThat(reel.growing).isFalse();
    }
}
