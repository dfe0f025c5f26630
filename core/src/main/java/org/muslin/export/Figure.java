package org.muslin.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.muslin.BodyObject;
import org.muslin.SceneObject;
import org.muslin.Simulation;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Mesh;

/** What stays the same about an object through an animation. */
public final class Figure {
    /** What it is. A plane's mesh is a square that stands for an endless ground. */
    public enum Kind {
        CLOTH,
        BODY,
        PLANE
    }

    /** How its vertices change from frame to frame. */
    public enum Movement {
        FIXED,
        RIGID,
        DEFORMING
    }

    /** How it is drawn: an sRGB colour as 0xRRGGBB, and a picture that the mesh's UVs lay over it instead. */
    public record Look(int colour, Optional<Path> texture) {
        // Dyes: madder, indigo, weld, verdigris, logwood, saffron, woad and rose.
        private static final int[] DYES = {
            0xC8503C, 0x3F6FB5, 0xE0B040, 0x3C9A86, 0x8560A8, 0xE08438, 0x62AFD0, 0xD8809E
        };
        // Pale stone.
        private static final int[] STONES = {0xB4BCC6, 0xC9BFAE, 0xA9BAAE, 0xBDB0BE};
        private static final double GAMMA = 2.2;

        /** That of a scene's {@code index}th object of a kind. */
        public static Look of(Kind kind, int index, Optional<Path> texture) {
            int[] colours = kind == Kind.CLOTH ? DYES : STONES;
            return new Look(colours[index % colours.length], texture);
        }

        /** The linear reflectance of red (0), green (1) or blue (2). */
        public double reflectance(int channel) {
            return Math.pow(((colour >> (16 - 8 * channel)) & 0xFF) / 255.0, GAMMA);
        }
    }

    private final String name;
    private final Kind kind;
    private final Movement movement;
    private final Mesh mesh;
    private final Look look;
    private final Bounds bounds;
    final double[] start;

    /** Takes over {@code start}, the xyz of each of the mesh's vertices in scene coordinates. */
    public Figure(String name, Kind kind, Movement movement, Mesh mesh, Look look, double[] start) {
        if (start.length != 3 * mesh.vertexCount()) {
            throw new IllegalArgumentException("A figure needs xyz for each vertex of its mesh.");
        }
        this.name = name;
        this.kind = kind;
        this.movement = movement;
        this.mesh = mesh;
        this.look = look;
        this.start = start;
        bounds = Bounds.of(start);
    }

    /** One for each of the simulation's objects, in their order, starting as they are now. */
    public static List<Figure> of(Simulation simulation) {
        List<Figure> figures = new ArrayList<>();
        int[] counts = new int[Kind.values().length];
        for (SceneObject object : simulation.objects()) {
            Kind kind = object.isCloth() ? Kind.CLOTH : object.isPlane() ? Kind.PLANE : Kind.BODY;
            boolean rigid =
                    simulation.scene().bodies().stream().anyMatch(b -> b.name().equals(object.name()) && !b.deforms());
            Movement movement = !object.moves() ? Movement.FIXED : rigid ? Movement.RIGID : Movement.DEFORMING;
            // What is simulated stands out from its setting.
            boolean dyed = !(object instanceof BodyObject body) || body.isFree();
            Kind palette = dyed ? Kind.CLOTH : kind;
            Look look =
                    Look.of(palette, counts[palette.ordinal()]++, object.mesh().texture());
            figures.add(new Figure(object.name(), kind, movement, object.mesh(), look, object.positions()));
        }
        return List.copyOf(figures);
    }

    public String name() {
        return name;
    }

    public Kind kind() {
        return kind;
    }

    public Movement movement() {
        return movement;
    }

    public boolean moves() {
        return movement != Movement.FIXED;
    }

    /** For its faces and UVs. Positions come from a {@link Frame}. */
    public Mesh mesh() {
        return mesh;
    }

    /** As it starts. */
    public Bounds bounds() {
        return bounds;
    }

    public Look look() {
        return look;
    }
}
