package org.muslin.step;

import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Setting;
import org.muslin.backend.Total;
import org.muslin.model.Model;
import org.muslin.model.SheetTables;
import org.muslin.rigid.Mechanism;
import org.muslin.scene.Air;
import org.muslin.scene.Scene;

/** The stages of a time step on one device, and the clock. A {@link Stepper} decides how to use them. */
final class Step {
    /** A flat sheet's, broadside. */
    private static final double DRAG_COEFFICIENT = 1.17;

    final Model model;
    /** Whether work is done as it is given, so that a fetch costs nothing. */
    final boolean immediate;

    final Memory memory;
    final Dials dials;
    final Mechanism mechanism;
    final Bodies bodies;
    final Pins pins;
    final Collision collision;
    final Sweeps sweeps;
    final Correction correction;
    final Plasticity plasticity;
    final Hands hands;
    final Gauges gauges;
    final FrameClock clock = new FrameClock();
    /** When a pin or a body changes course or a load reaches its full value, in order. */
    final double[] keyTimes;

    private final Loads loads;
    private final Pass[] posing;
    private final Pass loading;
    private final Pass[] measuring;
    private final Pass[] committing;
    private final double lastMotion;

    /** The scene whose gravity and air hold now. */
    private Scene surroundings;

    private double time;
    private double last;
    private double end;
    private double implicit;
    private double history;
    /**
     * A free fall as the integrator has it, over gravity: the velocity less the last step's mean, and the posed step's
     * travel beyond that mean. With them the guess of a free fall is exact, and leaves the solver nothing to get wrong.
     */
    private double lead;

    private double fall;

    Step(Model model, Backend backend) {
        this.model = model;
        immediate = backend.immediate();
        boolean lean = model.triangleCount() > backend.mostCopied();
        memory = new Memory(backend).load(SheetTables.constants(model, lean));
        Scratch.share(memory);
        dials = new Dials(memory);
        mechanism = new Mechanism(model.scene());
        pins = new Pins(model, memory, mechanism.parts.guides);
        loads = new Loads(model, memory);
        hands = new Hands(model, memory);
        bodies = new Bodies(model, memory, mechanism);
        collision = new Collision(model, memory, backend, dials, bodies, mechanism);
        gauges = new Gauges(model, memory, collision, mechanism);
        sweeps = new Sweeps(model, memory, dials, lean);
        plasticity = new Plasticity(model, memory, dials, lean);
        correction = new Correction(model, memory, backend, dials, collision.coupling, plasticity);
        lastMotion = DoubleStream.concat(pins.keyTimes(), bodies.keyTimes()).reduce(collision.lastChange(), Math::max);
        keyTimes = Stream.of(pins.keyTimes(), bodies.keyTimes(), loads.keyTimes())
                .flatMapToDouble(times -> times)
                .sorted()
                .toArray();

        posing = passes(Kernel.PREDICT_VERTICES, Kernel.PREDICT_EDGES, Kernel.POSE_TRIANGLES);
        loading = memory.pass(lean ? Kernel.POSE_LEAN_VERTICES : Kernel.POSE_VERTICES);
        measuring = new Pass[] {
            memory.pass(Kernel.REPORT_TRIANGLES), memory.sum(Column.SHELL_REPORT, Total.SHELL_CHANGE),
            memory.pass(Kernel.REPORT_VERTICES), memory.sum(Column.VERTEX_REPORT, Total.INERTIA_CHANGE),
            memory.pass(Kernel.REPORT_CONTACTS), memory.sum(Column.CONTACT_REPORT, Total.CONTACT_CHANGE)
        };
        committing =
                passes(Kernel.COMMIT_CONTACTS, Kernel.COMMIT_VERTICES, Kernel.COMMIT_EDGES, Kernel.COMMIT_TRIANGLES);
        surround(model.scene());
    }

    void surround(Scene scene) {
        surroundings = scene;
        mechanism.surround(scene.gravity(), scene.air().wind(), scene.air().density());
        dials.set(Setting.GRAVITY_X, scene.gravity())
                .set(Setting.WIND_X, scene.air().wind())
                .set(Setting.DRAG, scene.air().density() * DRAG_COEFFICIENT / 2);
    }

    private Pass[] passes(Kernel... kernels) {
        return Stream.of(kernels).map(memory::pass).toArray(Pass[]::new);
    }

    private static void run(Pass[] passes) {
        for (Pass pass : passes) pass.run();
    }

    void reset() {
        memory.load(SheetTables.start(model));
        dials.reset();
        mechanism.reset();
        gauges.reset();
        memory.column(Column.LAST_TENSION).clear();
        plasticity.reset();
        collision.reset();
        time = 0;
        last = 0;
        lead = 0;
    }

    /** Saves the state, or restores it after a reset. */
    void keep(Archive state) {
        time = state.number("clock", time);
        last = state.number("last_step", last);
        state.vertices("position", memory, Column.POSITION);
        state.vertices("velocity", memory, Column.VELOCITY);
        state.vertices("velocity_change", memory, Column.VELOCITY_CHANGE);
        state.vertices("mean_velocity", memory, Column.MEAN_VELOCITY);
        state.vertices("acceleration", memory, Column.ACCELERATION);
        state.edges("director", memory, Column.LAST_DIRECTOR, true);
        state.triangles("strain", memory, Column.STRAIN);
        plasticity.keep(state);
        gauges.keep(state);
        mechanism.keep(new ArchiveLedger(state), last);

        Archive hints = state.hints();
        lead = hints.number("lead", lead);
        hints.columns(memory, Column.LAST_TENSION, Column.PRESSED);
        collision.keep(hints.in("collision"));
        dials.keep(hints);
        surround(surroundings);
    }

    Vector3dc gravity() {
        return surroundings.gravity();
    }

    /** The time of the state. */
    double time() {
        return time;
    }

    /** The length of the last step; zero before the first. */
    double last() {
        return last;
    }

    /** The time that the posed step ends at. */
    double end() {
        return end;
    }

    /** The posed step's length times the integrator's coefficient of the new derivative. */
    double implicit() {
        return implicit;
    }

    /** Whether anything can put energy into the posed step. */
    boolean driven() {
        Air air = surroundings.air();
        boolean wind = air.density() > 0 && air.wind().lengthSquared() > 0;
        boolean steered = time < mechanism.parts.guides.lastChange() || mechanism.balance.driven();
        return wind || steered || time < lastMotion || loads.any() || hands.any() || dials.get(Total.OVERLAP) > 0;
    }

    /** Sets up the step to a time, by BDF2 or else by implicit Euler, with its contacts and a guess that coasts or falls freely. */
    void pose(double until, boolean secondOrder, boolean falling) {
        clock.enter(Stage.INTEGRATE);
        end = until;
        double length = end - time;
        integrate(secondOrder ? length / last : 0);
        dials.set(Setting.FALL, falling ? fall : 0)
                .set(Setting.TIME, end)
                .set(Setting.STEP, length)
                .set(Setting.RATE, 1 / length)
                .set(Setting.LAST_STEP, last)
                .send();
        mechanism.pose(time, end, implicit, history, falling ? fall : 0);
        pins.place(end);
        loads.place(end);
        bodies.place(time, end);
        run(posing);
        plasticity.pose();
        load();
        clock.enter(Stage.CONTACT);
        collision.begin(time, end);
    }

    /** Sets BDF2's coefficients for the ratio of this step to the last. At zero they are implicit Euler's. */
    private void integrate(double ratio) {
        implicit = (end - time) * (1 + ratio) / (1 + 2 * ratio);
        history = ratio * ratio / (1 + 2 * ratio);
        fall = implicit * (lead + history * last + implicit);
        dials.set(Setting.IMPLICIT_STEP, implicit).set(Setting.HISTORY, history);
    }

    /** Works out inertia and loads. Whatever depends on the integrator's order belongs here. */
    private void load() {
        loading.run();
        hands.pose(end - time);
    }

    /** Makes the posed step one of implicit Euler, and keeps the iterate and its contacts. */
    void lowerOrder() {
        integrate(0);
        dials.send();
        load();
    }

    /** Fetches the iterate's energies, and returns the change in the step's energy since the linearisation. */
    double measure() {
        report();
        return change();
    }

    /** The first half of {@link #measure}, which may be done on an iterate that is then given up. */
    void report() {
        clock.enter(Stage.INTEGRATE);
        run(measuring);
        plasticity.measure();
        dials.fetch();
    }

    /** Its second half. */
    double change() {
        plasticity.notice();
        return dials.get(Total.SHELL_CHANGE)
                + dials.get(Total.INERTIA_CHANGE)
                + dials.get(Total.CONTACT_CHANGE)
                + collision.coupling.change();
    }

    /** The measured iterate's kinetic energy, as it would be committed. */
    double kinetic() {
        return dials.get(dials.get(Setting.RESTART) > 0 ? Total.RESTARTED_KINETIC : Total.KINETIC)
                + mechanism.balance.kinetic();
    }

    /** Its elastic energy, springs and soft contacts included. */
    double elastic() {
        return dials.get(Total.ELASTIC) + dials.get(Total.TIE_ELASTIC) + mechanism.balance.elastic();
    }

    /** Gravity's work on the way to it. */
    double work() {
        return dials.get(Total.WORK) + mechanism.balance.work();
    }

    /** Makes the measured iterate the state. */
    void commit() {
        clock.enter(Stage.INTEGRATE);
        dials.send();
        run(committing);
        plasticity.commit();
        collision.commit();
        gauges.sample(end - time);
        mechanism.commit();
        last = end - time;
        hands.commit(last);
        lead += last - fall / last;
        time = end;
    }
}
