package org.muslin.scene;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/** Some of a cloth's vertices. {@link Cloth#select} says which. */
public sealed interface Selection {
    static Selection all() {
        return new All();
    }

    static Selection vertices(int... indices) {
        return new Vertices(Arrays.stream(indices).boxed().toList());
    }

    static Selection box(double x0, double y0, double z0, double x1, double y1, double z1) {
        return new Box(new Vector3d(x0, y0, z0), new Vector3d(x1, y1, z1));
    }

    static Selection group(String name) {
        return new Group(name);
    }

    record All() implements Selection {}

    /** Counted from 0, in the order of the output. */
    record Vertices(List<Integer> indices) implements Selection {
        public Vertices {
            indices = List.copyOf(indices);
        }
    }

    /** Those that start inside or on the box, in scene coordinates. Any two opposite corners will do. */
    record Box(Vector3dc min, Vector3dc max) implements Selection {
        public Box {
            Vector3dc first = Require.vector("box", min);
            Vector3dc second = Require.vector("box", max);
            min = new Vector3d(first).min(second);
            max = new Vector3d(first).max(second);
        }
    }

    /** Those of the faces in one of the mesh's groups. */
    record Group(String name) implements Selection {}
}
