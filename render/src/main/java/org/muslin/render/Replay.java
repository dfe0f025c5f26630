package org.muslin.render;

import org.muslin.file.Recording;

/** A finished run, whose frames come straight from the disk. */
record Replay(Recording recording) implements Reel {
    @Override
    public int first() {
        return 0;
    }

    @Override
    public int last() {
        return recording.lastFrame();
    }

    @Override
    public double frameRate() {
        return recording.film().frameRate();
    }

    @Override
    public Shot read(int number, Shot reused) {
        Shot shot =
                reused.frame().figures().isEmpty() ? new Shot(recording.film().figures()) : reused;
        recording.read(number, shot.frame());
        return shot;
    }
}
