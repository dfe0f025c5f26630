package org.muslin.step;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.muslin.backend.Column;
import org.muslin.backend.Memory;
import org.muslin.backend.Tiles;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.model.MeshOrder;
import org.muslin.search.Keys;

/**
 * What a simulation keeps between frames, by name. Each part names its pieces once, in a method {@code keep}, which
 * saves or restores them according to the archive that it is given:
 *
 * <pre>{@code
 * time = state.number("time", time);
 * state.vertices("velocity", memory, Column.VELOCITY);
 * margin = state.hints().number("margin", margin);
 * }</pre>
 *
 * <p>Restoring starts from the state at time zero, and a piece that was not stored stays as it is there. So a release
 * may add pieces, but never changes what a stored name means. That does not bind {@link #hints()}.
 */
public final class Archive {
    private static final String HINTS = "hints/";
    private static final String MESH = "triangles";

    /** Each is a float[], a double[], an int[] or a String[]. */
    private final Map<String, Object> pieces;

    private final boolean restoring;
    private final Layout layout;
    private final String prefix;

    private Archive(Map<String, Object> pieces, boolean restoring, Layout layout, String prefix) {
        this.pieces = pieces;
        this.restoring = restoring;
        this.layout = layout;
        this.prefix = prefix;
    }

    static Archive saving(Map<String, Object> pieces, Layout layout) {
        Archive archive = new Archive(pieces, false, layout, "");
        pieces.put("cloths", layout.cloths.toArray(String[]::new));
        for (int c = 0; c < layout.orders.length; c++)
            pieces.put(archive.cloth(c).prefix + MESH, layout.orders[c].mesh);
        pieces.put(HINTS + "solver", new String[] {layout.solver});
        pieces.put(HINTS + "conditions", new String[] {layout.conditions});
        return archive;
    }

    /** Throws {@link InputException} unless the pieces are of the same cloths. */
    static Archive restoring(Map<String, Object> pieces, Layout layout) {
        Archive archive = new Archive(pieces, true, layout, "");
        List<String> cloths = archive.texts("cloths", List.of());
        if (!cloths.stream()
                .sorted()
                .toList()
                .equals(layout.cloths.stream().sorted().toList())) {
            throw new InputException(
                    "the checkpoint has the cloths " + cloths + ", and the scene " + layout.cloths + ".");
        }
        for (int c = 0; c < layout.orders.length; c++) {
            if (!Arrays.equals(archive.cloth(c).list(MESH, new int[0]), layout.orders[c].mesh)) {
                throw new InputException(
                        "cloth " + Words.quote(layout.cloths.get(c)) + " has another mesh in the checkpoint.");
            }
        }
        return archive;
    }

    private Archive cloth(int index) {
        return in("cloth").in(layout.cloths.get(index));
    }

    public boolean restoring() {
        return restoring;
    }

    /** Whether this restores into other materials, contact, air or gravity, or without the hints. */
    public boolean changed() {
        return restoring && !(holds("solver", layout.solver) && holds("conditions", layout.conditions));
    }

    private boolean holds(String hint, String value) {
        return pieces.get(HINTS + hint) instanceof String[] stored
                && List.of(stored).equals(List.of(value));
    }

    /** The same archive, with a name of its own for each piece of one part or object. */
    public Archive in(String part) {
        return new Archive(pieces, restoring, layout, prefix + part + "/");
    }

    /**
     * For what only the solver cares about, in any form that suits it. Hints make a resumed run repeat bit for bit. All
     * of them are dropped when the solver or its numbering has changed, and the run must then go on correctly without.
     */
    public Archive hints() {
        boolean usable = holds("solver", layout.solver);
        return new Archive(
                usable ? pieces : Map.of(), restoring, layout, prefix.startsWith(HINTS) ? prefix : HINTS + prefix);
    }

    /** Each of these takes a piece as it is now, and returns it as it is to be. */
    public double number(String name, double now) {
        double[] value = {now};
        numbers(name, value);
        return value[0];
    }

    public int number(String name, int now) {
        return (int) number(name, (double) now);
    }

    public long number(String name, long now) {
        return (long) number(name, (double) now);
    }

    public boolean flag(String name, boolean now) {
        return number(name, now ? 1 : 0) > 0;
    }

    /** A list of any length. */
    public double[] list(String name, double[] now) {
        return exchange(name, double[].class, now.clone()).clone();
    }

    public int[] list(String name, int[] now) {
        return exchange(name, int[].class, now.clone()).clone();
    }

    public List<String> texts(String name, List<String> now) {
        return List.of(exchange(name, String[].class, now.toArray(String[]::new)));
    }

    /** Each of the rest works in place. */
    public void numbers(String name, double[] values) {
        double[] kept = list(name, values);
        requireLength(name, kept.length, values.length);
        System.arraycopy(kept, 0, values, 0, values.length);
    }

    void numbers(String name, float[] values) {
        float[] kept = exchange(name, float[].class, values.clone());
        requireLength(name, kept.length, values.length);
        System.arraycopy(kept, 0, values, 0, values.length);
    }

    public void problems(String name, List<Problem> problems) {
        List<String> kept = texts(
                name,
                problems.stream()
                        .flatMap(p -> Stream.of(p.kind().name(), p.object(), Double.toString(p.time()), p.message()))
                        .toList());
        problems.clear();
        for (int i = 0; i < kept.size(); i += 4) {
            Problem.Kind kind = Problem.Kind.valueOf(kept.get(i));
            problems.add(new Problem(kind, kept.get(i + 1), Double.parseDouble(kept.get(i + 2)), kept.get(i + 3)));
        }
    }

    /** Only for hints, since keys are in the solver's numbering. */
    void keys(String name, Keys keys) {
        int[] now = new int[3 * keys.count()];
        Arrays.setAll(now, i -> i % 3 == 0 ? keys.kind(i / 3) : i % 3 == 1 ? keys.first(i / 3) : keys.second(i / 3));
        int[] kept = list(name, now);
        keys.clear();
        for (int i = 0; i < kept.length; i += 3) keys.add(kept[i], kept[i + 1], kept[i + 2]);
    }

    /** Only for hints: a column as the device has it. Its domain must have its size again first. */
    void columns(Memory memory, Column... columns) {
        for (Column column : columns) {
            float[] tiles = memory.read(column, new float[0]);
            numbers(column.name(), tiles);
            if (restoring) memory.column(column).write(tiles, tiles.length);
        }
    }

    /** A column of the vertices, stored for each cloth in its mesh's order. */
    void vertices(String name, Memory memory, Column column) {
        eachCloth(name, memory, column, order -> order.vertices, false);
    }

    /** The same for the triangles, whose corners are in the mesh's order too. */
    void triangles(String name, Memory memory, Column column) {
        eachCloth(name, memory, column, order -> order.triangles, false);
    }

    /** The same for the edges, stored for each side of each triangle. Directors change sign with the side's winding. */
    void edges(String name, Memory memory, Column column, boolean directors) {
        eachCloth(name, memory, column, order -> order.edges, directors);
    }

    /** Some rows of any column, such as one body's. */
    void rows(String name, Memory memory, Column column, int... rows) {
        float[] tiles = memory.read(column, new float[0]);
        exchange(name, column, tiles, rows, row -> 1);
        if (restoring) memory.column(column).write(tiles, tiles.length);
    }

    private void eachCloth(String name, Memory memory, Column column, Function<MeshOrder, int[]> rows, boolean signed) {
        float[] tiles = memory.read(column, new float[0]);
        for (int c = 0; c < layout.orders.length; c++) {
            MeshOrder order = layout.orders[c];
            cloth(c).exchange(name, column, tiles, rows.apply(order), i -> signed ? order.facing[i] : 1);
        }
        if (restoring) memory.column(column).write(tiles, tiles.length);
    }

    /** A row's numbers are stored together. Those of a row that the model left out are not numbers. */
    private void exchange(String name, Column column, float[] tiles, int[] rows, IntUnaryOperator sign) {
        int width = column.width();
        float[] now = new float[rows.length * width];
        for (int i = 0; i < now.length; i++) {
            int row = rows[i / width];
            now[i] = row < 0 ? Float.NaN : tiles[Tiles.index(column, row, i % width)] * sign.applyAsInt(i / width);
        }
        float[] kept = exchange(name, float[].class, now);
        requireLength(name, kept.length, now.length);
        for (int i = 0; restoring && i < kept.length; i++) {
            int row = rows[i / width];
            if (row < 0 || Float.isNaN(kept[i])) continue;
            tiles[Tiles.index(column, row, i % width)] = kept[i] * sign.applyAsInt(i / width);
        }
    }

    private <T> T exchange(String name, Class<T> type, T now) {
        if (!restoring && pieces.put(prefix + name, now) != null) {
            throw new IllegalStateException("Two pieces of state are named " + prefix + name + ".");
        }
        Object kept = pieces.getOrDefault(prefix + name, now);
        if (!type.isInstance(kept)) {
            throw new InputException("the checkpoint's " + Words.quote(prefix + name) + " is damaged.");
        }
        return type.cast(kept);
    }

    private void requireLength(String name, int stored, int wanted) {
        if (stored != wanted) {
            throw new InputException("the checkpoint is of another mesh: its " + Words.quote(prefix + name) + " has "
                    + stored + " numbers, and the scene needs " + wanted + ".");
        }
    }
}
