package org.muslin.render;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.muslin.export.Film;
import org.muslin.export.Format;
import org.muslin.export.Frame;
import org.muslin.input.InputException;

/**
 * A run in pictures: frames/0000.png, scene.mp4, or both from one drawing. The pictures stay the caller's to close.
 */
public record Footage(Pictures pictures, boolean png, boolean mp4) implements Format {
    private static final String VIDEO = "scene.mp4";

    @Override
    public List<String> files(Film film) {
        List<String> names = new ArrayList<>();
        if (png) {
            names.add("frames/*.png");
        }
        if (mp4) {
            if (pictures.width() % 2 != 0 || pictures.height() % 2 != 0) {
                throw new InputException("an MP4 needs an even width and height.");
            }
            names.add(VIDEO);
        }
        return names;
    }

    /** Even PNGs need the earlier frames, or the camera would jump. */
    @Override
    public boolean startsOver() {
        return true;
    }

    @Override
    public Sink open(Film film, Folder folder, int kept) throws IOException {
        @Nullable
        Video video = mp4 ? new Video(folder.file(VIDEO), film.frameRate(), pictures.width(), pictures.height()) : null;
        return new Sink() {
            @Override
            public void add(Frame frame) throws IOException {
                BufferedImage image = pictures.next(frame);
                if (png) {
                    Pictures.write(image, folder.file(String.format(Locale.ROOT, "frames/%04d.png", frame.number())));
                }
                if (video != null) {
                    video.add(image);
                }
            }

            @Override
            public void close() throws IOException {
                if (video != null) {
                    video.close();
                }
            }
        };
    }
}
