package org.muslin;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.input.Words;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Faces;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;

/**
 * A cloth, body or strand as it is now, in scene coordinates. Buffers are filled from their position, which is left unchanged,
 * and filling them with positions or normals allocates nothing. Positions are fetched from the device only when asked
 * for, and once a frame at most.
 */
public abstract sealed class SceneObject permits ClothObject, BodyObject, StrandObject {
    /** In m/s: a speed that nobody sees. */
    private static final double REST_SPEED = 1e-3;

    private final String name;
    private final Mesh mesh;
    private final int[] triangles;
    private final Fetched positions;
    private final Fetched normals;

    SceneObject(String name, Mesh mesh, Timeline timeline) {
        this.name = name;
        this.mesh = mesh;
        triangles = mesh.triangles();
        positions = new Fetched(timeline, mesh.vertexCount());
        normals = new Fetched(timeline, mesh.vertexCount());
    }

    public String name() {
        return name;
    }

    public boolean isCloth() {
        return this instanceof ClothObject;
    }

    /** A plane is endless, and its mesh only a unit square at its pose. */
    public abstract boolean isPlane();

    /** False for a fixed body, whose positions need reading only once. */
    public abstract boolean moves();

    /** In the object's own frame. A body's is a tessellation of its shape. */
    public Mesh mesh() {
        return mesh;
    }

    public int vertexCount() {
        return mesh.vertexCount();
    }

    public int indexCount() {
        return triangles.length;
    }

    /** A new array with the xyz of each vertex. */
    public double[] positions() {
        return current().clone();
    }

    public void positions(double[] xyz) {
        System.arraycopy(current(), 0, xyz, 0, 3 * vertexCount());
    }

    public void positions(FloatBuffer xyz) {
        put(current(), xyz);
    }

    /** A unit xyz for each vertex: the mean of its faces' normals, weighted by area. */
    public void normals(FloatBuffer xyz) {
        put(normals.get(this, SceneObject::computeNormals), xyz);
    }

    /** Three vertices for each triangle. */
    public void indices(IntBuffer indices) {
        indices.put(indices.position(), triangles);
    }

    /** A u and v for each vertex: one of its several on a seam, and zero where it has none. */
    public void uvs(FloatBuffer uv) {
        Faces faces = mesh.faces();
        int[] corners = mesh.triangleUvs();
        double[] values = new double[2 * vertexCount()];
        for (int i = 0; i < corners.length; i++) {
            if (corners[i] >= 0) {
                values[2 * triangles[i]] = faces.u(corners[i]);
                values[2 * triangles[i] + 1] = faces.v(corners[i]);
            }
        }
        put(values, uv);
    }

    /** Of mass. */
    public abstract Vector3dc centroid();

    /** Of the centroid, in m/s. */
    public abstract Vector3dc velocity();

    /** Of the fastest vertex, in m/s. */
    public abstract double maxSpeed();

    public Bounds bounds() {
        return Bounds.of(current());
    }

    /** Whether every vertex is slower than 1 mm/s. */
    public boolean atRest() {
        return maxSpeed() < REST_SPEED;
    }

    abstract void fetchPositions(double[] xyz);

    Grab grab(Vector3dc place) {
        throw new InputException(Words.quote(name) + " can't be grabbed.");
    }

    /** Follows the material point that starts nearest to a place. */
    abstract Probe probe(String probeName, Vector3dc at);

    /** Shared, so not to be changed. */
    double[] current() {
        return positions.get(this, SceneObject::fetchPositions);
    }

    private void computeNormals(double[] sums) {
        Geometry.normals(current(), triangles, sums);
    }

    private static void put(double[] values, FloatBuffer buffer) {
        if (buffer.remaining() < values.length) {
            throw new IllegalArgumentException(
                    "The buffer has room for " + buffer.remaining() + " floats, and needs " + values.length + ".");
        }
        for (int i = 0, at = buffer.position(); i < values.length; i++) {
            buffer.put(at + i, (float) values[i]);
        }
    }
}
