package org.muslin.backend;

/**
 * The layout of every column. Rows come in tiles, and a tile holds its rows' first numbers side by side, then their
 * second numbers, and so on. Vector lanes and neighbouring work-items therefore read neighbouring memory.
 */
public final class Tiles {
    /** Rows in a tile. */
    public static final int SIZE = 64;

    private Tiles() {}

    public static int count(int rows) {
        return (rows + SIZE - 1) / SIZE;
    }

    /** The elements that hold some rows of a domain. */
    public static int length(Domain domain, int rows, int width) {
        return domain == Domain.UNIFORM ? width : Math.multiplyExact(Math.max(1, count(rows)) * SIZE, width);
    }

    public static int index(Column column, int row, int number) {
        return (row & -SIZE) * column.width() + number * SIZE + (row & (SIZE - 1));
    }

    /** What a link holds to point at one of a row's parts. */
    public static int part(int row, int part, int parts) {
        return ((row / SIZE) * parts + part) * SIZE + row % SIZE;
    }

    /** The same for a row of three parts. */
    public static int part(int row, int part) {
        return part(row, part, 3);
    }
}
