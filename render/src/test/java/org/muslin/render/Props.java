package org.muslin.render;

import java.awt.Color;
import java.util.List;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;

/** Surfaces with exact normals, and no simulation behind them. */
final class Props {
    private Props() {}

    /** The first cloth's colour, in any light. */
    static boolean isRed(Color colour) {
        return colour.getRed() > 1.4 * colour.getBlue();
    }

    /** The second cloth's. */
    static boolean isBlue(Color colour) {
        return colour.getBlue() > 1.4 * colour.getRed();
    }

    static Snapshot scene(Surface... surfaces) {
        return new Snapshot(0, List.of(surfaces));
    }

    static Surface ground() {
        return surface(Surface.Kind.PLANE, Mesh.grid(1, 1, 2, 2), p -> p, p -> new Vector3d(0, 0, 1));
    }

    static Surface ball(double radius, double x, double y, double z) {
        return surface(Surface.Kind.BODY, Solids.capsule(radius, 0), p -> p.add(x, y, z), Vector3d::normalize);
    }

    /** A level square. */
    static Surface sheet(double size, double x, double y, double z) {
        return surface(
                Surface.Kind.CLOTH, Mesh.grid(size, size, 2, 2), p -> p.add(x, y, z), p -> new Vector3d(0, 0, 1));
    }

    /** An upright square of 1 m with four pleats, whose front faces the camera (side 1) or away from it (-1). */
    static Surface curtain(int side, double depth) {
        double k = 8 * Math.PI;
        return surface(
                Surface.Kind.CLOTH,
                Mesh.grid(1, 1, 97, 2),
                p -> new Vector3d(p.x, depth * Math.sin(k * p.x), side * p.y),
                p -> new Vector3d(depth * k * Math.cos(k * p.x), -1, 0).normalize(side));
    }

    private static Surface surface(
            Surface.Kind kind, Mesh mesh, UnaryOperator<Vector3d> place, UnaryOperator<Vector3d> normal) {
        double[] own = mesh.positions();
        double[] positions = new double[own.length];
        float[] normals = new float[own.length];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Geometry.put(positions, vertex, place.apply(Geometry.point(own, vertex)));
            Vector3d direction = normal.apply(Geometry.point(own, vertex));
            for (int axis = 0; axis < 3; axis++) {
                normals[3 * vertex + axis] = (float) direction.get(axis);
            }
        }
        return new Surface(kind, positions, normals, mesh.triangles());
    }

    /** A sheet that sinks by 1 cm a frame, at 100 frames a second. */
    static class Sinking implements Animation {
        private final int frames;
        volatile int frame;
        volatile int resets;

        Sinking(int frames) {
            this.frames = frames;
        }

        @Override
        public Snapshot snapshot() {
            return new Snapshot(frame / 100.0, List.of(sheet(1, 0, 0, -frame / 100.0)));
        }

        @Override
        public boolean finished() {
            return frame == frames;
        }

        @Override
        public synchronized void step() {
            frame++;
        }

        @Override
        public synchronized void reset() {
            frame = 0;
            resets++;
        }
    }
}
