package org.muslin.export;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A way to store an animation in a run's folder. */
public interface Format {
    /**
     * The files that it would write, relative to the folder, with a star for a frame's number. It is called before
     * anything is written or simulated, and throws {@link org.muslin.input.InputException} if it can't be done.
     */
    List<String> files(Film film);

    /** Gets ready for frames. A resumed run has {@code kept} of them in the folder already, and any other has 0. */
    Sink open(Film film, Folder folder, int kept) throws IOException;

    /** Whether a resumed run must give it every frame again, because it can't add to what it wrote. */
    default boolean startsOver() {
        return false;
    }

    /** Where files go. */
    interface Folder {
        /** The path of one of the format's files. */
        Path file(String name) throws IOException;
    }

    /** Takes frames in order, all on one thread. Closing it leaves whole files, however few frames there were. */
    interface Sink extends Closeable {
        /** The frame is filled anew after this returns. */
        void add(Frame frame) throws IOException;

        @Override
        default void close() throws IOException {}
    }
}
