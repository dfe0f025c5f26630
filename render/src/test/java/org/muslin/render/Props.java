package org.muslin.render;

import java.awt.Color;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.assertj.core.api.Assertions;
import org.joml.Vector3d;
import org.muslin.export.Figure;
import org.muslin.export.Figure.Kind;
import org.muslin.export.Frame;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;
import org.muslin.scene.Shape;
import org.muslin.testing.Needs;

/** Frames with no simulation behind them, and what the tests look for in pictures. */
final class Props {
    private Props() {}

    record Prop(Kind kind, Mesh mesh, UnaryOperator<Vector3d> place, Optional<Path> texture) {
        Prop(Kind kind, Mesh mesh, UnaryOperator<Vector3d> place) {
            this(kind, mesh, place, Optional.empty());
        }

        Prop textured(Path picture) {
            return new Prop(kind, mesh, place, Optional.of(picture));
        }
    }

    /** The first cloth's colour, in any light. */
    static boolean isRed(Color colour) {
        return colour.getRed() > 1.4 * colour.getBlue();
    }

    /** The second cloth's. */
    static boolean isBlue(Color colour) {
        return colour.getBlue() > 1.4 * colour.getRed();
    }

    static Frame scene(Prop... props) {
        List<Figure> figures = new ArrayList<>();
        int[] counts = new int[Kind.values().length];
        for (Prop prop : props) {
            double[] xyz = prop.mesh.positions();
            for (int vertex = 0; vertex < prop.mesh.vertexCount(); vertex++) {
                Geometry.put(xyz, vertex, prop.place.apply(Geometry.point(xyz, vertex)));
            }
            Figure.Look look = Figure.Look.of(prop.kind, counts[prop.kind.ordinal()]++, prop.texture);
            figures.add(new Figure("prop", prop.kind, Figure.Movement.DEFORMING, prop.mesh, look, xyz));
        }
        return new Frame(figures);
    }

    static Prop ground() {
        return new Prop(Kind.PLANE, new Shape.Plane().mesh(), p -> p);
    }

    static Prop ball(double radius, double x, double y, double z) {
        return new Prop(Kind.BODY, Solids.capsule(radius, 0), p -> p.add(x, y, z));
    }

    /** A level square. */
    static Prop sheet(double size, double x, double y, double z) {
        return new Prop(Kind.CLOTH, Mesh.grid(size, size, 2, 2), p -> p.add(x, y, z));
    }

    /** An upright square of 1 m with four pleats, whose front faces the camera (side 1) or away from it (-1). */
    static Prop curtain(int side, double depth) {
        return new Prop(
                Kind.CLOTH,
                Mesh.grid(1, 1, 97, 2),
                p -> new Vector3d(p.x, depth * Math.sin(8 * Math.PI * p.x), side * p.y));
    }

    /** Tests open windows only where they disturb nobody. */
    static void needDisplay() {
        Needs.device(
                String.valueOf(System.getenv("XAUTHORITY")).contains("xvfb-run"), "a display of its own (xvfb-run)");
    }

    /** Waits for another thread, or for the screen. */
    static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            Assertions.assertThat(tries).as(what).isLessThan(1500);
            Thread.sleep(40);
        }
    }
}
