package org.muslin.export;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/**
 * Writes frames on a thread of its own. A few frames are reused in turn, so memory stays the same however long the
 * run, and a caller that outruns the disk waits. A failure to write is thrown by a later call.
 */
public final class Exporter implements Closeable {
    private static final int FRAMES_IN_FLIGHT = 3;

    /** Fills a frame. */
    public interface Source {
        void fill(Frame frame) throws IOException;
    }

    /** Fills the frame of a number. */
    public interface Reel {
        void fill(int number, Frame frame) throws IOException;
    }

    private interface Job {
        void run() throws IOException;
    }

    private record Opened(Format format, Format.Sink sink) {}

    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "muslin-export"));
    private final List<Opened> opened = new ArrayList<>();
    private final List<Frame> frames = new ArrayList<>();
    private final List<CompletableFuture<Void>> writes = new ArrayList<>();
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);
    private int next;
    private boolean failureThrown;

    /** See {@link Format#open}. */
    public Exporter(Film film, List<Format> formats, Format.Folder folder, int kept) throws IOException {
        for (int i = 0; i < FRAMES_IN_FLIGHT; i++) {
            frames.add(new Frame(film.figures()));
            writes.add(last);
        }
        try {
            for (Format format : formats) {
                opened.add(new Opened(format, format.open(film, folder, kept)));
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Has a frame filled on this thread, and written on the other. */
    public void add(Source source) throws IOException {
        add(source, format -> true);
    }

    /** Gives that many kept frames again to the formats that start over. If that fails, the exporter is closed. */
    public Exporter repeat(int kept, Reel earlier) throws IOException {
        try {
            for (int i = 0; i < kept; i++) {
                int number = i;
                add(frame -> earlier.fill(number, frame), Format::startsOver);
            }
            return this;
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    private void add(Source source, Predicate<Format> wanted) throws IOException {
        await(writes.get(next));
        Frame frame = frames.get(next);
        source.fill(frame);
        // After a failure the chain stops, so no file gets a gap.
        last = last.thenRunAsync(
                unchecked(() -> {
                    for (Opened each : opened) {
                        if (wanted.test(each.format)) {
                            each.sink.add(frame);
                        }
                    }
                }),
                thread);
        writes.set(next, last);
        next = (next + 1) % FRAMES_IN_FLIGHT;
    }

    /** Waits until every frame so far is written. */
    public void flush() throws IOException {
        await(last);
    }

    /** Finishes every file, even if one has failed. */
    @Override
    public void close() throws IOException {
        if (thread.isShutdown()) {
            return;
        }
        CompletableFuture<Void> written = last.exceptionally(failure -> null);
        List<CompletableFuture<Void>> all = new ArrayList<>(List.of(failureThrown ? written : last));
        opened.forEach(each -> all.add(written.thenRunAsync(unchecked(each.sink::close), thread)));
        try {
            await(CompletableFuture.allOf(all.toArray(CompletableFuture<?>[]::new)));
        } finally {
            thread.shutdown();
        }
    }

    private static Runnable unchecked(Job job) {
        return () -> {
            try {
                job.run();
            } catch (IOException e) {
                throw new CompletionException(e);
            }
        };
    }

    private void await(CompletableFuture<Void> work) throws IOException {
        try {
            work.join();
        } catch (CompletionException e) {
            failureThrown = true;
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw e;
        }
    }
}
