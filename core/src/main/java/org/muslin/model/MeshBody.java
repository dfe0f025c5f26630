package org.muslin.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.muslin.check.Crossings;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;
import org.muslin.scene.Shape;

/**
 * A mesh body as contact sees it. Contact keeps surfaces on the side that they start on, so a body with cloth slightly
 * inside it starts shrunk until that cloth is clear, and then swells to its true size and pushes the cloth out.
 */
public final class MeshBody {
    /** How long the swelling takes, in s. */
    private static final double SWELLING = 0.2;
    /** The depths that are tried, as shares of the body's size. Each is the last times the square root of two. */
    private static final double SHALLOWEST = 2.5e-4;

    private static final double DEEPEST = 0.02;

    private final Body body;
    private final int[] triangles;
    private final double[] normals;
    /** How far the body starts shrunk against its normals, in m; negative if they point inward. */
    private double depth;

    private MeshBody(Body body) {
        this.body = body;
        triangles = body.shape().mesh().triangles();
        normals = new double[3 * vertexCount()];
    }

    static List<MeshBody> of(Scene scene) {
        List<MeshBody> bodies = scene.bodies().stream()
                .filter(body -> body.shape() instanceof Shape.Surface)
                .map(MeshBody::new)
                .toList();
        if (bodies.isEmpty()) return bodies;
        Crossings crossings = new Crossings(scene);
        Map<String, double[]> positions = new HashMap<>();
        for (Cloth cloth : scene.cloths()) positions.put(cloth.name(), cloth.startPositions());
        for (MeshBody mesh : bodies) positions.put(mesh.body.name(), mesh.body.vertices(0));
        for (MeshBody mesh : bodies) mesh.shrinkClear(crossings, positions);
        return bodies;
    }

    /** Finds the least depth that parts the body from all cloth. If none does, the body keeps its size. */
    private void shrinkClear(Crossings crossings, Map<String, double[]> positions) {
        double[] xyz = body.vertices(0);
        double size = Bounds.of(xyz).longestSide() * (volume(xyz) < 0 ? -1 : 1);
        positions.put(body.name(), xyz);
        for (double share = SHALLOWEST; share <= DEEPEST; share *= Math.sqrt(2)) {
            boolean clear = crossings.at(name -> positions.getOrDefault(name, xyz)).stream()
                    .noneMatch(crossing -> crossing.other().equals(body.name()) && crossing.pairs() > 0);
            if (clear) return;
            depth = share * size;
            vertices(0, xyz);
        }
        depth = 0;
    }

    /** A multiple of the enclosed volume; negative if the triangles face inward. */
    private double volume(double[] xyz) {
        Vector3dc centre = Bounds.of(xyz).centre();
        double sum = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            sum += Geometry.areaNormal(xyz, triangles, t)
                    .dot(Geometry.point(xyz, triangles[3 * t]).sub(centre));
        }
        return sum;
    }

    public Body body() {
        return body;
    }

    public int vertexCount() {
        return body.shape().mesh().vertexCount();
    }

    int[] triangles() {
        return triangles;
    }

    /** The time after which it never moves. */
    public double lastChange() {
        return Math.max(body.lastChange(), depth == 0 ? 0 : SWELLING);
    }

    public void vertices(double time, double[] xyz) {
        body.vertices(time, xyz);
        if (depth == 0 || time >= SWELLING) return;
        Geometry.normals(xyz, triangles, normals);
        // A smooth stop, so that the cloth does not fly on.
        double shrunk = depth * Math.pow(1 - time / SWELLING, 2);
        for (int i = 0; i < normals.length; i++) xyz[i] -= shrunk * normals[i];
    }
}
