package org.muslin.step;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.backend.Total;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.material.Stiffness;
import org.muslin.model.Model;
import org.muslin.rigid.Mover;
import org.muslin.rigid.Parts;
import org.muslin.rigid.Site;
import org.muslin.scene.Attachment;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Spring;
import org.muslin.scene.Stitch;

/** The springs that end on cloth, and its stitches. A pin that follows a free body is stiff springs too, so that it can pull. */
final class Ties {
    /**
     * Such a pin's stiffness over the mass of body and cloth, in 1/s2: their weight stretches it by 1 to 10 micrometres.
     * Within that range, each vertex's spring is this many times the cloth's stretch stiffness.
     */
    private static final double SOFTEST = 1e6;

    private static final double STIFFEST = 1e7;
    private static final double OVER_CLOTH = 10;

    /** A stitch over its softer cloth's stretch stiffness: it gives as four cells do. Stiffer ones cost more cycles. */
    private static final double STITCH = 0.25;

    /** From a vertex to another, or to a site; then {@code to} is {@code from}. */
    private record Tie(
            int from, int to, @Nullable Site site, double stiffness, double damping, double length, String pin) {}

    private final Model model;
    private final Memory memory;
    private final Parts parts;
    private final List<Tie> ties = new ArrayList<>();
    /** The stitches come last. */
    private final int firstStitch;

    private final int[] movers;
    /** For each object of the scene, the vertices that are tied to it. */
    private final BitSet[] held;

    private final Tables targets = new Tables();
    private final Vector3d now = new Vector3d();
    private final Vector3d start = new Vector3d();
    private final boolean anySite;
    private final Memory.Pass report;
    private final Memory.Pass total;
    private final Memory.Pass commit;

    Ties(Model model, Memory memory, Parts parts) {
        this.model = model;
        this.memory = memory;
        this.parts = parts;
        model.scene().springs().forEach(this::add);
        for (int c = 0; c < model.scene().cloths().size(); c++) {
            for (Pin pin : model.scene().cloths().get(c).pins()) {
                if (model.scene().pulls(pin)) add(c, pin);
            }
        }
        firstStitch = count();
        List<Stitch> stitches = Stitch.of(model.scene());
        stitches.forEach(this::add);
        held = new BitSet[model.scene().cloths().size() + parts.moverCount()];
        Arrays.setAll(held, object -> new BitSet());
        movers = new int[count()];
        Tables tables = new Tables().size(Domain.TIE, count());
        int[] from = tables.link(Link.TIE_FROM);
        int[] to = tables.link(Link.TIE_TO);
        for (int t = 0; t < count(); t++) {
            Tie tie = ties.get(t);
            from[t] = tie.from;
            to[t] = tie.to;
            tables.set(Column.TIE_SPRING, t, 0, new Vector3d(tie.stiffness, tie.damping, tie.length));
            tables.set(Column.TIE_SPRING, t, 3, tie.site == null ? 1 : 0);
            Optional<? extends Mover> mover = Optional.ofNullable(tie.site).flatMap(Site::mover);
            movers[t] = mover.map(parts::indexOf).orElse(-1);
            if (tie.length == 0) mover.ifPresent(other -> held[other.object()].set(tie.from));
        }
        tables.column(Column.TIE_THREAD);
        for (int i = 0; i < stitches.size(); i++) {
            Stitch stitch = stitches.get(i);
            double speed = Math.max(0, stitch.start() - stitch.length())
                    / model.scene().sewing().time();
            tables.set(Column.TIE_THREAD, firstStitch + i, 0, new Vector3d(stitch.start(), speed, stitch.length()));
        }
        memory.load(tables);
        targets.size(Domain.TIE, count()).column(Column.TIE_TARGET);
        anySite = ties.stream().anyMatch(tie -> tie.site != null);
        report = memory.pass(Kernel.REPORT_TIES);
        total = memory.sum(Column.TIE_ENERGY, Total.TIE_ELASTIC);
        commit = memory.pass(Kernel.COMMIT_TIES);
    }

    private void add(Spring spring) {
        Attachment first = Attachment.of(model.scene(), spring.from());
        Attachment second = Attachment.of(model.scene(), spring.to());
        Attachment from = first.kind() == Attachment.Kind.CLOTH ? first : second;
        Attachment to = first.kind() == Attachment.Kind.CLOTH ? second : first;
        if (from.kind() != Attachment.Kind.CLOTH) return;
        double damping = spring.dampingFor(from.reducedMass(to));
        double length = spring.length().orElse(from.start().distance(to.start()));
        Site site = to.kind() == Attachment.Kind.CLOTH ? null : parts.site(to);
        if (site == null && vertex(from) == vertex(to)) return;
        if (site != null) site.mover().ifPresent(mover -> mover.hang(spring.stiffness(), damping, to.mass()));
        ties.add(
                new Tie(vertex(from), vertex(site == null ? to : from), site, spring.stiffness(), damping, length, ""));
    }

    private void add(Stitch stitch) {
        int from = model.vertexOf(stitch.fromCloth(), stitch.from());
        int to = model.vertexOf(stitch.toCloth(), stitch.to());
        double stiffness = Stream.of(from, to)
                .map(v -> model.material(v).membrane())
                .mapToDouble(membrane -> Math.min(membrane.warp(), membrane.weft()))
                .min()
                .orElseThrow();
        ties.add(new Tie(from, to, null, STITCH * stiffness, 0, 0, ""));
    }

    private int vertex(Attachment end) {
        int vertex = model.vertexOf(end.object(), end.vertex());
        if (vertex >= 0) return vertex;
        throw new InputException("A spring ends on vertex " + end.vertex() + " of cloth "
                + Words.quote(model.scene().cloths().get(end.object()).name())
                + ", which is in no triangle. Choose another.");
    }

    /** A clamp holds the slope by holding the third corner of each triangle that it has an edge of. */
    private void add(int index, Pin pin) {
        Cloth cloth = model.scene().cloths().get(index);
        BitSet selected = new BitSet();
        Arrays.stream(cloth.select(pin.selection()))
                .map(v -> model.vertexOf(index, v))
                .filter(v -> v >= 0)
                .forEach(selected::set);
        BitSet all = (BitSet) selected.clone();
        for (int i = 0; i < 3 * model.triangleCount() && pin.clamp(); i++) {
            if (selected.get(model.vertex(i / 3, i + 1)) && selected.get(model.vertex(i / 3, i + 2))) {
                all.set(model.vertex(i / 3, i));
            }
        }
        String body = pin.follow().orElseThrow();
        double clothMass = IntStream.range(0, model.vertexCount())
                .filter(v -> model.clothOf(v) == index)
                .mapToDouble(model::mass)
                .sum();
        double mass = (model.scene().body(body).mass() + clothMass) / all.cardinality();
        Stiffness membrane = cloth.material().membrane();
        double wanted = OVER_CLOTH * Math.max(membrane.warp(), membrane.weft());
        double stiffness = Math.max(SOFTEST * mass, Math.min(STIFFEST * mass, wanted));
        all.stream()
                .forEach(v -> ties.add(new Tie(
                        v,
                        v,
                        parts.onBody(body, model.position(v)),
                        stiffness,
                        Math.sqrt(stiffness * mass),
                        0,
                        pin.name().orElse(""))));
    }

    int count() {
        return ties.size();
    }

    int vertex(int tie, boolean other) {
        return other ? ties.get(tie).to : ties.get(tie).from;
    }

    /** The free mover at its other end, or -1. */
    int mover(int tie) {
        return movers[tie];
    }

    /** Of the pin that it is part of; empty if there is none, or that has none. */
    String pinName(int tie) {
        return ties.get(tie).pin;
    }

    /** Whether any ends on something that is not free. */
    boolean grounded() {
        return IntStream.range(0, count()).anyMatch(t -> ties.get(t).site != null && movers[t] < 0);
    }

    boolean holds(int vertex, int object) {
        return held[object].get(vertex);
    }

    /** In J. */
    double startEnergy() {
        double energy = 0;
        for (Tie tie : ties.subList(0, firstStitch)) {
            Vector3d other = tie.site == null ? model.position(tie.to) : tie.site.start(start);
            energy += tie.stiffness * Math.pow(model.position(tie.from).distance(other) - tie.length, 2) / 2;
        }
        return energy;
    }

    /** Tells the device where the sites are, and sums the energy at the iterate. */
    void place() {
        for (int t = 0; t < count() && anySite; t++) {
            Site site = ties.get(t).site;
            if (site == null) continue;
            targets.setPrecisely(Column.TIE_TARGET, t, site.position(now));
            targets.set(Column.TIE_TARGET, t, 6, now.sub(site.start(start)));
        }
        if (anySite) memory.load(targets);
        report.run();
        total.run();
    }

    void commit() {
        if (count() > 0) commit.run();
    }

    void reset() {
        if (count() > 0) memory.column(Column.TIE_LAST_TRAVEL).clear();
    }

    void keep(Archive hints) {
        if (count() > 0) hints.columns(memory, Column.TIE_LAST_TRAVEL);
    }
}
