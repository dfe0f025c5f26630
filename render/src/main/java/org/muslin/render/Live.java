package org.muslin.render;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.muslin.Device;
import org.muslin.Health;
import org.muslin.Simulation;
import org.muslin.backend.DeviceException;
import org.muslin.file.SceneDocument;
import org.muslin.input.InputException;

/**
 * Runs a simulation on a thread of its own, never faster than real time. The window's thread asks for changes, which
 * are made between frames, and never waits for one.
 */
final class Live implements Reel, AutoCloseable {
    /** In ns: how often an idle thread looks whether the scene's file was saved. */
    private static final long WATCH_INTERVAL = 200_000_000;

    /** The share of a frame's time that a preview gives the solver. The rest is for reading the result. */
    private static final double PREVIEW_SHARE = 0.85;

    /** A line for the user, and when it was made. */
    record Notice(String text, boolean error, long nanos) {
        /** In ns. */
        private static final long SHOWN_FOR = 6_000_000_000L;

        boolean fresh() {
            return System.nanoTime() - nanos < SHOWN_FOR;
        }
    }

    private final Optional<SceneDocument> file;
    private final Runnable onChange;
    private final CompletableFuture<Void> running = new CompletableFuture<>();
    private final AtomicLong edition = new AtomicLong();
    private volatile Take take;
    private volatile Optional<Notice> notice = Optional.empty();
    /** What is wrong with the scene's file. It stays until that is put right. */
    private volatile Optional<Notice> fault = Optional.empty();

    private volatile Overlay overlay = Overlay.NONE;
    private volatile boolean preview;

    // The simulating thread's.
    private Device device;
    private boolean reloaded;

    // Guarded by this.
    private final Map<String, Consumer<Simulation>> wishes = new LinkedHashMap<>();
    private boolean growing;
    private int framesWanted;
    private boolean closed;

    /** Starts paused. {@code onChange} is called on the simulating thread whenever there is something new to show. */
    Live(Simulation simulation, Optional<SceneDocument> file, Device device, Runnable onChange) {
        this.file = file;
        this.device = device;
        this.onChange = onChange;
        take = new Take(simulation, Overlay.NONE);
        new Thread(this::run, "muslin-simulation").start();
    }

    Status status() {
        return take.status();
    }

    Optional<Notice> notice() {
        return notice.filter(Notice::fresh).or(() -> fault);
    }

    /** Whether the simulation threw, in which case {@link #close} throws the same. */
    boolean failed() {
        return running.isCompletedExceptionally();
    }

    /** Asks for a change. It replaces one of the same name that is still waiting. */
    synchronized void change(String name, Consumer<Simulation> wish) {
        wishes.remove(name);
        wishes.put(name, wish);
        notifyAll();
    }

    Overlay overlay() {
        return overlay;
    }

    void overlay(Overlay shown) {
        overlay = shown;
        change("overlay", simulation -> take.record(shown));
    }

    boolean preview() {
        return preview;
    }

    void preview(boolean on) {
        preview = on;
        change("preview", this::budget);
    }

    private void budget(Simulation simulation) {
        simulation.timeBudget(preview ? PREVIEW_SHARE / simulation.scene().frameRate() : Double.POSITIVE_INFINITY);
    }

    void moveTo(String id) {
        change("device", simulation -> {
            Device wanted = Device.parse(id).withThreads(device.threads());
            simulation.moveTo(wanted);
            device = wanted;
        });
    }

    boolean canSave() {
        return file.isPresent();
    }

    void save() {
        file.ifPresent(f -> change("save", simulation -> tell("Saved as " + f.saveTuned(simulation.scene()), false)));
    }

    @Override
    public int first() {
        return take.history.first();
    }

    @Override
    public int last() {
        return take.history.last();
    }

    @Override
    public double frameRate() {
        return take.frameRate;
    }

    @Override
    public Shot read(int number, Shot reused) {
        return take.history.read(number, reused);
    }

    @Override
    public long edition() {
        return edition.get();
    }

    @Override
    public boolean grows() {
        return true;
    }

    @Override
    public synchronized void grow(boolean on) {
        if (growing != on) {
            growing = on;
            change("status", simulation -> {});
        }
    }

    @Override
    public synchronized void extend() {
        framesWanted++;
        notifyAll();
    }

    @Override
    public void restart() {
        change("reset", simulation -> take.reset(overlay));
    }

    private void run() {
        try {
            long due = System.nanoTime();
            while (awaitWork(due)) {
                boolean news = grant();
                long started = System.nanoTime();
                if (takeFrame(started - due >= 0)) {
                    take.step(overlay);
                    // A late frame is made up for, but never by more than a frame.
                    long period = (long) (1e9 / take.frameRate);
                    due = (started - due > period ? started : due) + period;
                    news = true;
                }
                if (news) {
                    edition.incrementAndGet();
                    onChange.run();
                }
            }
            grant();
            running.complete(null);
        } catch (InterruptedException | RuntimeException | Error e) {
            running.completeExceptionally(e);
            onChange.run();
        }
    }

    /** Waits for a wish, for a frame to be due, or for the time to look at the file. Returns false once closed. */
    private synchronized boolean awaitWork(long due) throws InterruptedException {
        if (!closed && wishes.isEmpty() && framesWanted == 0) {
            TimeUnit.NANOSECONDS.timedWait(
                    this, growing ? Math.min(WATCH_INTERVAL, due - System.nanoTime()) : WATCH_INTERVAL);
        }
        return !closed;
    }

    private synchronized boolean takeFrame(boolean due) {
        if (framesWanted == 0) {
            return growing && due;
        }
        framesWanted--;
        change("status", simulation -> {});
        return true;
    }

    /** Makes the changes that are waiting, and says whether there were any. One that fails changes nothing. */
    private boolean grant() {
        List<Consumer<Simulation>> granted;
        synchronized (this) {
            granted = new ArrayList<>(wishes.values());
            wishes.clear();
        }
        file.filter(SceneDocument::savedAnew).ifPresent(saved -> granted.add(old -> reload(saved, old)));
        for (Consumer<Simulation> wish : granted) {
            try {
                wish.accept(take.simulation);
            } catch (InputException | DeviceException | UncheckedIOException e) {
                tell(String.valueOf(e.getMessage()), true);
            }
        }
        if (!granted.isEmpty()) {
            take.report();
        }
        return !granted.isEmpty();
    }

    private void reload(SceneDocument saved, Simulation old) {
        Simulation simulation;
        try {
            simulation = Simulation.of(saved.load(), device);
        } catch (InputException e) {
            tell(String.valueOf(e.getMessage()), true);
            fault = notice;
            return;
        }
        fault = Optional.empty();
        budget(simulation);
        take = new Take(simulation, overlay);
        if (reloaded) {
            old.close();
        }
        reloaded = true;
        List<String> problems = simulation.check().problems();
        tell(problems.isEmpty() ? "Reloaded" : problems.get(0), !problems.isEmpty());
    }

    private void tell(String text, boolean error) {
        notice = Optional.of(new Notice(text, error, System.nanoTime()));
    }

    /** Waits for the frame in hand, after which the first simulation is the caller's again. */
    Health finish() {
        stop();
        try {
            running.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        return take.simulation.health();
    }

    private synchronized void stop() {
        closed = true;
        notifyAll();
    }

    @Override
    public void close() {
        stop();
        running.exceptionally(failure -> null).join();
        if (reloaded) {
            take.simulation.close();
        }
    }
}
