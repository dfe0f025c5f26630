package org.muslin.step;

import java.util.Arrays;
import java.util.List;
import org.muslin.backend.Backend;
import org.muslin.backend.Column;
import org.muslin.backend.Domain;
import org.muslin.backend.Entries;
import org.muslin.backend.Kernel;
import org.muslin.backend.Link;
import org.muslin.backend.Memory;
import org.muslin.backend.Tables;
import org.muslin.model.Model;
import org.muslin.scene.Body;
import org.muslin.scene.Contact;
import org.muslin.scene.Scene;

/**
 * The contacts that the device works on: each vertex, then each edge, then each face that is near a body. The list
 * grows as needed, and is sorted, so that a contact that stays keeps its grip through a rebuild.
 */
final class ContactList {
    private static final List<Link> CONTACT_VERTEX =
            List.of(Link.CONTACT_VERTEX_0, Link.CONTACT_VERTEX_1, Link.CONTACT_VERTEX_2);
    private static final List<Link> TOUCH_VERTEX =
            List.of(Link.TOUCH_VERTEX_0, Link.TOUCH_VERTEX_1, Link.TOUCH_VERTEX_2);
    /** The nearness of a vertex that starts the step within a body's surface. */
    private static final float TOUCHING = 2;

    private final Model model;
    private final Memory memory;
    private final Bodies bodies;
    /** By cloth and body. */
    private final double[][] frictions;

    private final Tables tables = new Tables();
    private final Entries touches = new Entries(tables, Domain.TOUCH);
    private final Backend.Buffer<float[]> savedGrips;
    private final Memory.Pass save;
    private final Memory.Pass restore;
    /** Where the contacts of one, two and three vertices end. */
    private final int[] ends = new int[4];
    /** Each contact's count of vertices, its body and its vertex, edge or triangle, from the high bits down. */
    private long[] keys = new long[0];

    private long[] oldKeys = new long[0];
    private int count;

    ContactList(Model model, Memory memory, Backend backend, Bodies bodies) {
        this.model = model;
        this.memory = memory;
        this.bodies = bodies;
        Scene scene = model.scene();
        frictions = scene.cloths().stream()
                .map(cloth -> scene.bodies().stream()
                        .map(Body::contact)
                        .mapToDouble(
                                body -> friction(cloth.contact().orElse(scene.contact()), body.orElse(scene.contact())))
                        .toArray())
                .toArray(double[][]::new);
        upload(0);
        savedGrips = backend.floats();
        savedGrips.reserve(memory.length(Column.GRIP));
        Memory carrying = memory.scope().alias(Column.SAVED_GRIP, savedGrips).alias(Column.OLD_GRIP, savedGrips);
        save = carrying.pass(Kernel.SAVE_GRIPS);
        restore = carrying.pass(Kernel.RESTORE_GRIPS);
    }

    private static double friction(Contact a, Contact b) {
        return Math.sqrt(a.friction() * b.friction());
    }

    int count() {
        return count;
    }

    /** The end of the contacts that have up to a number of vertices. */
    int end(int vertices) {
        return ends[vertices];
    }

    int body(int contact) {
        return (int) (keys[contact] >> Integer.SIZE) & 0xFFFFFF;
    }

    /** One of a contact's three vertices; the last repeats if it has fewer. */
    int vertex(int contact, int k) {
        return vertex(size(contact), (int) keys[contact], k);
    }

    private int size(int contact) {
        return (int) (keys[contact] >> 56);
    }

    private int vertex(int size, int primitive, int k) {
        if (size == 3) return model.vertex(primitive, k);
        if (size == 2)
            return k == 0 ? model.edges().from(primitive) : model.edges().to(primitive);
        return primitive;
    }

    void clear() {
        count = 0;
        Arrays.fill(ends, 0);
        upload(0);
    }

    /** Lists contacts from each vertex's nearness to each body. */
    void rebuild(float[][] nearness) {
        savedGrips.reserve(memory.length(Column.GRIP));
        save.run();
        int oldCount = count;
        long[] spare = oldKeys;
        oldKeys = keys;
        keys = spare;
        count = 0;
        for (int size = 1; size <= 3; size++) {
            int primitives =
                    size == 1 ? model.vertexCount() : size == 2 ? model.edges().count() : model.triangleCount();
            for (int body = 0; body < nearness.length; body++) {
                if (size > 1 && bodies.flat(body)) continue; // what has its vertices above a plane is above it
                for (int primitive = 0; primitive < primitives; primitive++) {
                    if (!wanted(size, primitive, nearness[body])) continue;
                    if (count == keys.length) keys = Arrays.copyOf(keys, 2 * count + 1024);
                    keys[count++] = ((long) size << 56) | ((long) body << Integer.SIZE) | primitive;
                }
            }
            ends[size] = count;
        }
        upload(oldCount);
        restore.run();
    }

    /** A pin that holds a vertex inside a body wins: what hangs from it cannot be pushed out. */
    private boolean wanted(int size, int primitive, float[] nearness) {
        boolean near = false;
        boolean movable = false;
        for (int k = 0; k < size; k++) {
            int vertex = vertex(size, primitive, k);
            boolean free = vertex < model.freeVertices();
            if (!free && nearness[vertex] >= TOUCHING) return false;
            near |= nearness[vertex] > 0;
            movable |= free;
        }
        return near && movable;
    }

    private void upload(int oldCount) {
        tables.size(Domain.CONTACT, count);
        int[] before = tables.link(Link.CONTACT_BEFORE);
        int[] bodyOf = tables.link(Link.CONTACT_BODY);
        float[] known = tables.column(Column.KNOWN);
        float[] friction = tables.column(Column.FRICTION);
        tables.column(Column.CLOSEST);
        touches.begin(model.vertexCount());
        for (int c = 0, old = 0; c < count; c++) {
            while (old < oldCount && oldKeys[old] < keys[c]) old++;
            boolean stays = old < oldCount && oldKeys[old] == keys[c];
            before[c] = stays ? old : 0;
            known[c] = stays ? 1 : 0;
            bodyOf[c] = body(c);
            friction[c] = (float) frictions[model.clothOf(vertex(c, 0))][body(c)];
            for (int k = 0; k < 3; k++) tables.set(Column.CLOSEST, c, k, k == 0 ? 1 : 0);
            for (int k = 0; k < size(c); k++) touches.count(vertex(c, k));
        }
        touches.layOut();
        int[] contactOf = tables.link(Link.TOUCH_CONTACT);
        float[] roles = tables.column(Column.ROLE);
        int[] first = tables.link(TOUCH_VERTEX.get(0));
        int[] second = tables.link(TOUCH_VERTEX.get(1));
        int[] third = tables.link(TOUCH_VERTEX.get(2));
        for (int k = 0; k < 3; k++) {
            int[] vertices = tables.link(CONTACT_VERTEX.get(k));
            for (int c = 0; c < count; c++) vertices[c] = vertex(c, k);
        }
        for (int c = 0; c < count; c++) {
            for (int k = 0; k < size(c); k++) {
                int touch = touches.place(vertex(c, k));
                contactOf[touch] = c;
                roles[touch] = k;
                first[touch] = vertex(c, 0);
                second[touch] = vertex(c, 1);
                third[touch] = vertex(c, 2);
            }
        }
        memory.load(tables);
    }
}
