package org.muslin.step;

import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;
import org.muslin.backend.Column;
import org.muslin.backend.Kernel;
import org.muslin.backend.Memory;
import org.muslin.backend.Memory.Pass;
import org.muslin.backend.Tiles;
import org.muslin.model.Edges;
import org.muslin.model.Model;
import org.muslin.rigid.Wrench;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;

/** Reads the forces that the last step ended with on the cloth. Nothing is fetched unless it is asked for. */
final class ClothForces {
    /** The vertices that the pins of one name hold in place, and whether any of those pins is a clamp. */
    record Held(String name, BitSet vertices, boolean clamps) {}

    private final Model model;
    private final Memory memory;
    private final ContactList list;
    private final Ties ties;
    private final Pass senseContacts;
    private final Pass sensePins;
    private final Pass[] senseClamps;
    private float[] sensed = new float[0];
    private float[] weights = new float[0];
    private float[] pinned = new float[0];
    private float[] clamped = new float[0];
    private int rows;
    private int touching;
    /** For each of those rows: its four vertices, and the objects on its positive and its negative side. */
    private int[] vertices = new int[0];

    private int[] objects = new int[0];
    private boolean pinsRead;

    private final Vector3d force = new Vector3d();
    private final Vector3d point = new Vector3d();

    ClothForces(Model model, Memory memory, Collision collision, boolean anyClamp) {
        this.model = model;
        this.memory = memory;
        list = collision.list();
        ties = collision.ties;
        senseContacts = memory.pass(Kernel.SENSE_CONTACTS);
        sensePins = memory.pass(Kernel.SENSE_PINS);
        senseClamps =
                anyClamp ? new Pass[] {memory.pass(Kernel.SENSE_SIDES), memory.pass(Kernel.SENSE_CLAMPS)} : new Pass[0];
    }

    static Held held(Model model, String name) {
        BitSet vertices = new BitSet();
        boolean clamps = false;
        for (int c = 0; c < model.scene().cloths().size(); c++) {
            Cloth cloth = model.scene().cloths().get(c);
            for (Pin pin : cloth.pins()) {
                if (!name.equals(pin.name().orElse("")) || model.scene().pulls(pin)) continue;
                clamps |= pin.clamp();
                for (int v : cloth.select(pin.selection())) {
                    if (model.vertexOf(c, v) >= 0) vertices.set(model.vertexOf(c, v));
                }
            }
        }
        return new Held(name, vertices, clamps);
    }

    /** Call when the state has changed. */
    void forget() {
        rows = 0;
        touching = 0;
        pinsRead = false;
    }

    /** Takes the contacts' forces as they are now, with what they act on, since the list may change before they are used. */
    void capture() {
        rows = list.count();
        touching = list.touching();
        if (rows == 0) return;
        senseContacts.run();
        sensed = memory.read(Column.SENSED, sensed);
        weights = memory.read(Column.WEIGHTS, weights);
        if (vertices.length < 4 * rows) {
            vertices = new int[8 * rows];
            objects = new int[4 * rows];
        }
        for (int i = 0; i < 4 * rows; i++) vertices[i] = list.vertexOf(i / 4, i % 4);
        for (int i = 0; i < 2 * touching; i++) objects[i] = list.object(i / 2, i % 2 == 0);
    }

    private void readPins() {
        if (pinsRead) return;
        sensePins.run(model.freeVertices(), model.vertexCount());
        pinned = memory.read(Column.PIN_FORCE, pinned);
        for (Pass pass : senseClamps) pass.run();
        if (senseClamps.length > 0) clamped = memory.read(Column.CLAMP_TORQUE, clamped);
        pinsRead = true;
    }

    private static Vector3d get(float[] values, Column column, int row, int first, Vector3d result) {
        int at = Tiles.index(column, row, first);
        return result.set(values[at], values[at + Tiles.SIZE], values[at + 2 * Tiles.SIZE]);
    }

    private Vector3d sensed(int contact, int first, Vector3d result) {
        return get(sensed, Column.SENSED, contact, first, result);
    }

    private double weight(int contact, int k) {
        return weights[Tiles.index(Column.WEIGHTS, contact, k)];
    }

    /** Adds the contact forces of one object on another, by their numbers in the scene. */
    void contact(int on, int from, Wrench sum) {
        for (int c = 0; c < touching; c++) {
            if (sensed(c, 0, force).lengthSquared() == 0) continue;
            int positive = objects[2 * c];
            int negative = objects[2 * c + 1];
            if (!(positive == on && negative == from) && !(positive == from && negative == on)) continue;
            double sign = positive == on ? 1 : -1;
            sum.add(sensed(c, 3, point), force, sign);
            sum.normal.fma(sign, sensed(c, 6, force));
            sum.depth = Math.max(sum.depth, sensed[Tiles.index(Column.SENSED, c, 9)]);
        }
    }

    /** Adds the forces with which some pins hold cloth. */
    void pin(Held held, Wrench sum) {
        for (int t = 0; t < ties.count(); t++) {
            int row = touching + t;
            if (held.name.equals(ties.pinName(t))) sum.add(sensed(row, 3, point), sensed(row, 0, force), 1);
        }
        if (held.vertices.isEmpty()) return;
        readPins();
        for (int v = held.vertices.nextSetBit(0); v >= 0; v = held.vertices.nextSetBit(v + 1)) {
            sum.add(get(pinned, Column.PIN_FORCE, v, 3, point), get(pinned, Column.PIN_FORCE, v, 0, force), 1);
        }
        for (int i = 0; i < 4 * rows; i++) {
            int v = vertices[i];
            if (!held.vertices.get(v)) continue;
            sum.add(get(pinned, Column.PIN_FORCE, v, 3, point), sensed(i / 4, 0, force), -weight(i / 4, i % 4));
        }
        Edges edges = model.edges();
        for (int e = edges.free(); e < edges.count() && held.clamps; e++) {
            if (held.vertices.get(edges.from(e)) && held.vertices.get(edges.to(e))) {
                sum.torque.add(get(clamped, Column.CLAMP_TORQUE, e, 0, force));
            }
        }
    }

    /** The contact force on each vertex of a cloth's mesh. */
    void onVertices(int cloth, double[] xyz) {
        double[] sums = new double[3 * model.vertexCount()];
        for (int i = 0; i < 4 * touching; i++) {
            int v = vertices[i];
            sensed(i / 4, 0, force).mul(weight(i / 4, i % 4));
            for (int axis = 0; axis < 3 && v < model.vertexCount(); axis++) sums[3 * v + axis] += force.get(axis);
        }
        int count = model.scene().cloths().get(cloth).mesh().vertexCount();
        Arrays.fill(xyz, 0, 3 * count, 0);
        for (int v = 0; v < count; v++) {
            if (model.vertexOf(cloth, v) >= 0) System.arraycopy(sums, 3 * model.vertexOf(cloth, v), xyz, 3 * v, 3);
        }
    }
}
