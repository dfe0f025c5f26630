package org.muslin.step;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.backend.Tiles;
import org.muslin.model.Edges;
import org.muslin.model.Model;
import org.muslin.model.Surface;
import org.muslin.scene.Cloth;
import org.muslin.scene.Contact;
import org.muslin.scene.Scene;
import org.muslin.search.Keys;

/**
 * The contacts that the device works on, one kind after another. The list grows as needed, and is sorted, so that a
 * contact that stays keeps its grip and its plane through a rebuild. The ties come last.
 */
final class ContactList {
    private static final List<Link> CONTACT_VERTEX =
            List.of(Link.CONTACT_VERTEX_0, Link.CONTACT_VERTEX_1, Link.CONTACT_VERTEX_2, Link.CONTACT_VERTEX_3);

    /**
     * The most that a contact stiffens to, as a multiple of the greatest stretch stiffness: silk may have to carry what
     * steel presses on it.
     */
    private static final double STIFFEST = 500;
    /** Or, if that is more, of the greatest mass, in 1/s2: a large cell or a body that arrives fast must stop in the skin. */
    private static final double HARDEST = 2e9;

    private final Model model;
    private final Surface surface;
    private final Memory memory;
    private final Bodies bodies;
    private final Ties ties;
    private final Bundles bundles;
    /** Whether the scene has anything free but cloth. */
    private final boolean recoiling;

    /** The square root of the friction of each object of the surface, and of each body: a pair takes the product. */
    private final double[] objectGrip;

    private final double[] bodyGrip;
    private final double[] radii;
    private final float stiffest;
    private final Tables tables = new Tables();
    private final Tables sides = new Tables();
    private final Entries touches = new Entries(tables, Domain.TOUCH);
    private final int[][] vertices = new int[4][];
    private final Backend.Buffer<float[]> saved;
    private final Memory.Pass save;
    private final Memory.Pass restore;
    private final int[] starts = new int[Keys.KINDS + 1];
    private Keys keys = new Keys();
    private Keys oldKeys = new Keys();

    ContactList(
            Model model, Surface surface, Memory memory, Backend backend, Bodies bodies, Ties ties, double freeMass) {
        this.bodies = bodies;
        this.ties = ties;
        bundles = new Bundles(sides, bodies.count());
        recoiling = IntStream.range(0, bodies.count()).anyMatch(bodies::free);
        this.model = model;
        this.surface = surface;
        this.memory = memory;
        Scene scene = model.scene();
        objectGrip = grips(
                scene,
                Stream.concat(
                        scene.cloths().stream().map(Cloth::contact),
                        surface.bodies().stream().map(mesh -> mesh.body().contact())));
        bodyGrip = grips(
                scene,
                IntStream.range(0, bodies.count())
                        .mapToObj(b -> Optional.of(bodies.parts.mover(b).contact())));
        radii = new double[surface.vertexCount()];
        Arrays.setAll(radii, surface::radius);
        double stretch = scene.cloths().stream()
                .map(cloth -> cloth.material().membrane())
                .mapToDouble(membrane -> Math.max(membrane.warp(), membrane.weft()))
                .max()
                .orElse(0);
        double heaviest =
                IntStream.range(0, model.vertexCount()).mapToDouble(model::mass).reduce(freeMass, Math::max);
        stiffest = (float) Math.max(STIFFEST * stretch, HARDEST * heaviest);
        upload();
        saved = backend.floats();
        saved.reserve(memory.length(Column.SAVED));
        Memory carrying = memory.scope().alias(Column.SAVED, saved).alias(Column.OLD, saved);
        save = carrying.pass(Kernel.SAVE_CONTACTS);
        restore = carrying.pass(Kernel.RESTORE_CONTACTS);
    }

    private static double[] grips(Scene scene, Stream<Optional<Contact>> own) {
        return own.mapToDouble(
                        contact -> Math.sqrt(contact.orElse(scene.contact()).friction()))
                .toArray();
    }

    int count() {
        return keys.count() + ties.count();
    }

    /** The contacts that aren't ties. */
    int touching() {
        return keys.count();
    }

    /** Whether any of them has a free body or a strand on one side. */
    boolean recoils() {
        return bundles.any();
    }

    /** Whether a tie holds a vertex to the object of a mover. */
    boolean tied(int vertex, int mover) {
        return ties.holds(vertex, bodies.parts.mover(mover).object());
    }

    /** Runs a pass on the contacts of a range of kinds. */
    void run(Memory.Pass pass, int firstKind, int lastKind) {
        pass.run(starts[firstKind], starts[lastKind + 1]);
    }

    /** One of the four vertices of a primitive of cloth against a convex body; the last repeats. */
    static int vertexOnSolid(Model model, int kind, int primitive, int k) {
        if (kind >= Keys.ON_FACE) return model.vertex(primitive, Math.min(k, 2));
        if (kind == Keys.ON_EDGE) return end(model.edges(), primitive, k);
        return primitive;
    }

    private static int end(Edges edges, int edge, int k) {
        return k == 0 ? edges.from(edge) : edges.to(edge);
    }

    private int vertex(int contact, int k) {
        if (contact >= keys.count()) return ties.vertex(contact - keys.count(), k == 3);
        int first = keys.first(contact);
        int second = keys.second(contact);
        return switch (keys.kind(contact)) {
            case Keys.VERTEX_FACE -> k == 0 ? first : surface.corner(second, k - 1);
            case Keys.EDGE_EDGE -> end(surface.edges(), k < 2 ? first : second, k % 2);
            default -> vertexOnSolid(model, keys.kind(contact), second, k);
        };
    }

    private boolean onSolid(int contact) {
        return keys.kind(contact) < Keys.VERTEX_FACE;
    }

    private int body(int contact) {
        return keys.kind(contact) == Keys.AT_CORNER ? keys.first(contact) / 8 : keys.first(contact);
    }

    /** One of a contact's four vertices. Those of mesh bodies are numbered on from the model's. */
    int vertexOf(int contact, int k) {
        return vertices[k][contact];
    }

    /** The number in the scene of the object on the side with positive weights, or on the other. */
    int object(int contact, boolean positive) {
        int vertex = vertices[positive ? 0 : 3][contact];
        return (onSolid(contact) && !positive) || !surface.cloth(vertex)
                ? bodies.parts.mover(mover(contact)).object()
                : model.clothOf(vertex);
    }

    /** The mover on one side of a contact, or -1 if both are cloth. */
    private int mover(int contact) {
        if (contact >= keys.count()) return ties.mover(contact - keys.count());
        if (onSolid(contact)) return body(contact);
        int last = Math.max(vertices[0][contact], vertices[3][contact]);
        return surface.cloth(last) ? -1 : bodies.indexOf(surface.body(last));
    }

    /** A vertex of the contact's lighter cloth. */
    int softest(int contact) {
        int a = vertices[0][contact];
        int b = vertices[3][contact];
        return !surface.cloth(b) || (surface.cloth(a) && model.mass(a) <= model.mass(b)) ? a : b;
    }

    /** The name of what that cloth touches. */
    String other(int contact) {
        if (onSolid(contact)) return bodies.parts.mover(body(contact)).name();
        int vertex = vertices[0][contact] + vertices[3][contact] - softest(contact);
        return surface.cloth(vertex)
                ? model.cloth(vertex).name()
                : surface.body(vertex).name();
    }

    void clear() {
        keys.clear();
        oldKeys.clear();
        upload();
    }

    /** Makes these the contacts, and says whether that changed anything. */
    boolean replace(Keys onSolids, Keys pairs) {
        Keys next = oldKeys;
        next.clear();
        next.addAll(onSolids);
        next.addAll(pairs);
        if (next.same(keys)) return false;
        saved.reserve(memory.length(Column.SAVED));
        save.run();
        oldKeys = keys;
        keys = next;
        upload();
        restore.run();
        return true;
    }

    private void upload() {
        int count = count();
        tables.size(Domain.CONTACT, count);
        Arrays.fill(starts, 0);
        for (int k = 0; k < 4; k++) vertices[k] = tables.link(CONTACT_VERTEX.get(k));
        int[] before = tables.link(Link.CONTACT_BEFORE);
        float[] stays = tables.column(Column.STAYS);
        for (int c = 0; c < count; c++) {
            for (int k = 0; k < 4; k++) vertices[k][c] = vertex(c, k);
            stays[c] = 0;
            before[c] = 0;
        }
        for (int c = 0, old = 0; c < keys.count(); c++) {
            starts[keys.kind(c) + 1]++;
            while (old < oldKeys.count() && oldKeys.get(old) < keys.get(c)) old++;
            stays[c] = old < oldKeys.count() && oldKeys.get(old) == keys.get(c) ? 1 : 0;
            before[c] = stays[c] > 0 ? old : 0;
        }
        for (int kind = 0; kind < Keys.KINDS; kind++) starts[kind + 1] += starts[kind];
        describe();
        listTouches();
        memory.load(tables);
        // With no contacts this only tells the kernels what they will be bound to.
        if (recoiling || ties.count() > 0 || count == 0) memory.load(describeSides());
    }

    private void describe() {
        int[] solids = tables.link(Link.CONTACT_BODY);
        int[] softest = tables.link(Link.CONTACT_SOFTEST);
        float[] friction = tables.column(Column.FRICTION);
        float[] thickness = tables.column(Column.THICKNESS);
        Arrays.fill(tables.column(Column.STIFFEST), stiffest);
        float[] corners = tables.column(Column.BODY_CORNER);
        float[] mobile = tables.column(Column.MOBILE);
        for (int i = 4 * keys.count(); i < 4 * count(); i++) {
            mobile[Tiles.index(Column.MOBILE, i / 4, i % 4)] = touches(i / 4, i % 4) ? 1 : 0;
        }
        for (int c = 0; c < keys.count(); c++) {
            int a = vertices[0][c];
            int b = vertices[3][c];
            boolean pinned = false;
            for (int k = 0; k < 4; k++) {
                mobile[Tiles.index(Column.MOBILE, c, k)] = touches(c, k) ? 1 : 0;
                pinned |= surface.cloth(vertices[k][c]) && !touches(c, k);
            }
            solids[c] = onSolid(c) ? body(c) : 0;
            for (int axis = 0; axis < 3 && keys.kind(c) == Keys.AT_CORNER; axis++) {
                corners[Tiles.index(Column.BODY_CORNER, c, axis)] = ((keys.first(c) >> axis) & 1) * 2 - 1;
            }
            softest[c] = softest(c);

            double otherGrip = onSolid(c) ? bodyGrip[solids[c]] : objectGrip[surface.objectOf(b)];
            friction[c] = (float) (objectGrip[surface.objectOf(a)] * otherGrip);
            thickness[Tiles.index(Column.THICKNESS, c, 0)] = (float) (radii[a] + radii[b]);
            thickness[Tiles.index(Column.THICKNESS, c, 1)] =
                    pinned || surface.objectOf(a) == surface.objectOf(b) ? 0 : 1;
        }
    }

    private Tables describeSides() {
        sides.size(Domain.CONTACT, count());
        int[] movers = sides.link(Link.CONTACT_MOVER);
        int[] tie = sides.link(Link.CONTACT_TIE);
        sides.column(Column.CONTACT_SIDE);
        for (int c = 0; c < count(); c++) {
            int mover = mover(c);
            movers[c] = mover >= 0 && bodies.free(mover) ? mover : -1;
            tie[c] = Math.max(0, c - keys.count());
            sides.set(Column.CONTACT_SIDE, c, 0, movers[c] < 0 ? 0 : surface.cloth(vertices[0][c]) ? 1 : -1);
            sides.set(Column.CONTACT_SIDE, c, 1, c >= keys.count() ? 1 : 0);
        }
        bundles.list(movers, count());
        for (int c = 0; c < count(); c++) movers[c] = Math.max(0, movers[c]);
        return sides;
    }

    /** Whether the contact pushes its vertex {@code k}. */
    private boolean touches(int contact, int k) {
        return vertices[k][contact] < model.freeVertices()
                && (k == 0 || vertices[k][contact] != vertices[k - 1][contact]);
    }

    private void listTouches() {
        touches.begin(model.vertexCount());
        for (int i = 0; i < 4 * count(); i++) {
            if (touches(i / 4, i % 4)) touches.count(vertices[i % 4][i / 4]);
        }
        touches.layOut();
        int[] contacts = tables.link(Link.TOUCH_CONTACT);
        int[] weights = tables.link(Link.TOUCH_WEIGHT);
        for (int i = 0; i < 4 * count(); i++) {
            if (!touches(i / 4, i % 4)) continue;
            int touch = touches.place(vertices[i % 4][i / 4]);
            contacts[touch] = i / 4;
            weights[touch] = Tiles.part(i / 4, i % 4, 4);
        }
    }
}
