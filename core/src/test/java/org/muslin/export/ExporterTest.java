package org.muslin.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExporterTest {
    private static final Film FILM = new Film(List.of(), 60, OptionalInt.empty(), false);

    /** Notes what it is given, and fails on one frame. */
    private static final class Notes implements Format, Format.Sink {
        final List<Integer> numbers = new ArrayList<>();
        final Set<Frame> frames = Collections.newSetFromMap(new IdentityHashMap<>());
        final Set<Thread> threads = new HashSet<>();
        int failing = -1;
        boolean closed;

        @Override
        public List<String> files(Film film) {
            return List.of();
        }

        @Override
        public Sink open(Film film, Folder folder, int kept) {
            return this;
        }

        @Override
        public void add(Frame frame) throws IOException {
            if (frame.number() == failing) {
                throw new IOException("No space left on device");
            }
            numbers.add(frame.number());
            frames.add(frame);
            threads.add(Thread.currentThread());
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    private final Notes notes = new Notes();

    private void export(int frames) throws IOException {
        try (Exporter exporter = new Exporter(FILM, List.of(notes), Path::of, 0)) {
            for (int i = 0; i < frames; i++) {
                int number = i;
                exporter.add(frame -> frame.at(number, 0));
            }
        }
    }

    @Test
    void aLongRunIsWrittenInOrderOnAnotherThreadThroughAFewFrames() throws IOException {
        export(500);
        assertThat(notes.numbers).isEqualTo(IntStream.range(0, 500).boxed().toList());
        assertThat(notes.frames).hasSizeLessThan(5);
        assertThat(notes.threads).hasSize(1).doesNotContain(Thread.currentThread());
    }

    @Test
    void aFailureStopsTheFramesReachesTheCallerAndStillFinishesTheFiles() {
        notes.failing = 2;
        assertThatThrownBy(() -> export(500)).isInstanceOf(IOException.class).hasMessageContaining("No space");
        assertThat(notes.numbers).containsExactly(0, 1);
        assertThat(notes.closed).isTrue();
    }
}
