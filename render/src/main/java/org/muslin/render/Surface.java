package org.muslin.render;

import java.nio.FloatBuffer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.muslin.SceneObject;
import org.muslin.mesh.Geometry;

/** One object's shape at an instant. It takes over its arrays, which must not change afterwards. */
public final class Surface {
    /** How a surface is drawn. */
    public enum Kind {
        /** Matt and coloured, and seen from both sides. */
        CLOTH,
        /** Pale, with a slight gloss. */
        BODY,
        /** A square that stands for an endless ground, seen only from its free side. */
        PLANE
    }

    final Kind kind;
    final double[] positions;
    final float[] normals;
    final int[] triangles;

    /**
     * Makes a surface.
     *
     * @param positions xyz of each vertex, in metres and scene coordinates
     * @param normals xyz of each vertex's unit normal
     * @param triangles three vertices each, anticlockwise seen from the front
     */
    public Surface(Kind kind, double[] positions, float[] normals, int[] triangles) {
        if (positions.length % 3 != 0 || normals.length != positions.length || triangles.length % 3 != 0) {
            throw new IllegalArgumentException("A surface needs xyz and a normal a vertex, and 3 indices a triangle.");
        }
        for (int vertex : triangles) {
            if (vertex < 0 || vertex >= positions.length / 3) {
                throw new IllegalArgumentException("A triangle names vertex " + vertex + ", which does not exist.");
            }
        }
        this.kind = kind;
        this.positions = positions;
        this.normals = normals;
        this.triangles = triangles;
    }

    static Surface of(SceneObject object) {
        FloatBuffer normals = FloatBuffer.allocate(3 * object.vertexCount());
        object.normals(normals);
        Kind kind = object.isCloth() ? Kind.CLOTH : object.isPlane() ? Kind.PLANE : Kind.BODY;
        return new Surface(
                kind, object.positions(), normals.array(), object.mesh().triangles());
    }

    int vertexCount() {
        return positions.length / 3;
    }

    Stream<Vector3d> finitePoints() {
        return IntStream.range(0, vertexCount()).mapToObj(this::position).filter(Vector3d::isFinite);
    }

    Vector3d position(int vertex) {
        return Geometry.point(positions, vertex);
    }
}
