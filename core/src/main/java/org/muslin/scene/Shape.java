package org.muslin.scene;

import org.joml.Vector3dc;
import org.muslin.input.Require;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;

/** A body's shape in its own frame: centred, with any axis along z. */
public sealed interface Shape {
    /** A tessellation for output and drawing. */
    Mesh mesh();

    /** The plane z = 0, solid below. Its mesh is a unit square. */
    record Plane() implements Shape {
        @Override
        public Mesh mesh() {
            return Mesh.grid(1, 1, 2, 2);
        }
    }

    record Sphere(double radius) implements Shape {
        public Sphere {
            Require.positive("radius", radius);
        }

        @Override
        public Mesh mesh() {
            return Solids.capsule(radius, 0);
        }
    }

    record Box(Vector3dc size) implements Shape {
        public Box {
            size = Require.vector("size", size);
            Require.positive("size", Math.min(size.x(), Math.min(size.y(), size.z())));
        }

        @Override
        public Mesh mesh() {
            return Solids.box(size);
        }
    }

    record Cylinder(double radius, double length) implements Shape {
        public Cylinder {
            Require.positive("radius", radius);
            Require.positive("length", length);
        }

        @Override
        public Mesh mesh() {
            return Solids.cylinder(radius, length);
        }
    }

    /** The length is between the centres of the caps. */
    record Capsule(double radius, double length) implements Shape {
        public Capsule {
            Require.positive("radius", radius);
            Require.notNegative("length", length);
        }

        @Override
        public Mesh mesh() {
            return Solids.capsule(radius, length);
        }
    }

    /** Triangles, open or closed, about the mesh's own origin. */
    record Surface(Mesh mesh) implements Shape {
        public Surface {
            mesh = mesh.asBody();
        }
    }
}
