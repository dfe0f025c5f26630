package org.muslin.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Words;
import org.muslin.mesh.Faces;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;

/** The warp on each triangle: as given, else a pattern's u, else x on a flat mesh and the vertical on a garment. */
final class Warp {
    /** A direction within this sine of the normal has no dependable projection. */
    private static final double LEAST_SINE = 1e-3;

    /** A flat mesh's faces are all within 2.5 degrees of one plane. */
    private static final double FLAT_COSINE = 0.999;

    /** A pattern's u and v cross within 15 degrees of square, on nearly all of its area. */
    private static final double SQUARE_COSINE = 0.26;

    private static final double SQUARE_SHARE = 0.9;

    /** A pattern splits vertices along its seams only. An atlas of loose triangles has up to 6 UVs a vertex. */
    private static final double MOST_UVS_A_VERTEX = 1.5;

    private final double[] xyz;
    private final int[] triangles;
    private final int[] uvs;
    private final Faces faces;
    private final boolean followsUvs;
    private final String rule;
    private final double angle;

    /** The wanted direction, then those for triangles that it is square to. */
    private final List<Vector3dc> axes;

    Warp(Mesh mesh, double[] startPositions, Quaterniondc rotation, Optional<Vector3dc> given, double degrees) {
        angle = Math.toRadians(degrees);
        xyz = startPositions;
        triangles = mesh.triangles();
        uvs = mesh.triangleUvs();
        faces = mesh.faces();
        followsUvs = given.isEmpty() && mesh.file().isPresent() && isPattern(mesh.vertexCount());
        Vector3dc x = new Vector3d(1, 0, 0).rotate(rotation);
        Vector3dc y = new Vector3d(0, 1, 0).rotate(rotation);
        Vector3dc wanted;
        String words;
        if (given.isPresent()) {
            wanted = new Vector3d(given.get()).normalize().rotate(rotation);
            words = "along " + Words.vector(given.get()) + ", as given";
        } else if (isFlat()) {
            wanted = x;
            words = "along its own x, since it is flat";
        } else {
            wanted = new Vector3d(0, 0, 1);
            words = "along the vertical, since it is curved and has no usable UV pattern";
        }
        axes = List.of(wanted, x, y);
        String turned = degrees == 0 ? "" : ", and then turned by " + Words.number(degrees) + " degrees";
        rule = (followsUvs ? "along the u of its UV pattern" : words) + turned;
    }

    String rule() {
        return rule;
    }

    double[] directions() {
        double[] directions = new double[triangles.length];
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d warp = new Vector3d(direction(t));
            Vector3d weft = Geometry.areaNormal(xyz, triangles, t).normalize().cross(warp);
            if (angle != 0 && weft.isFinite()) warp.mul(StrictMath.cos(angle)).fma(StrictMath.sin(angle), weft);
            Geometry.put(directions, t, warp);
        }
        return directions;
    }

    private Vector3dc direction(int t) {
        Vector3d normal = Geometry.areaNormal(xyz, triangles, t).normalize();
        if (followsUvs) {
            Vector3d alongU = tangent(t, true);
            if (alongU.isFinite()) {
                return alongU;
            }
        }
        for (Vector3dc axis : axes) {
            Vector3d inPlane = new Vector3d(axis).fma(-normal.dot(axis), normal);
            if (inPlane.length() > LEAST_SINE) {
                return inPlane.normalize();
            }
        }
        return axes.get(0);
    }

    /** The unit direction in which u, or else v, grows. Not finite where the triangle's UVs have no area. */
    private Vector3d tangent(int t, boolean ofU) {
        double u1 = faces.u(uvs[3 * t + 1]) - faces.u(uvs[3 * t]);
        double v1 = faces.v(uvs[3 * t + 1]) - faces.v(uvs[3 * t]);
        double u2 = faces.u(uvs[3 * t + 2]) - faces.u(uvs[3 * t]);
        double v2 = faces.v(uvs[3 * t + 2]) - faces.v(uvs[3 * t]);
        return Geometry.edge(xyz, triangles, t, 1)
                .mul(ofU ? v2 : -u2)
                .fma(ofU ? -v1 : u1, Geometry.edge(xyz, triangles, t, 2))
                .div(u1 * v2 - u2 * v1)
                .normalize();
    }

    private boolean isPattern(int vertexCount) {
        if (Arrays.stream(uvs).anyMatch(uv -> uv < 0)) {
            return false;
        }
        // By value, since some exporters write a UV for every corner, seam or not.
        long places = Arrays.stream(uvs)
                .mapToObj(uv -> new Vector3d(faces.u(uv), faces.v(uv), 0))
                .distinct()
                .count();
        double square = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            if (Math.abs(tangent(t, true).dot(tangent(t, false))) < SQUARE_COSINE) {
                square += Geometry.areaNormal(xyz, triangles, t).length();
            }
        }
        return places <= MOST_UVS_A_VERTEX * vertexCount && square >= SQUARE_SHARE * Geometry.area(xyz, triangles);
    }

    private boolean isFlat() {
        // Each normal joins the sum on the sum's side, so mixed winding doesn't cancel it.
        Vector3d sum = new Vector3d();
        double area = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d normal = Geometry.areaNormal(xyz, triangles, t);
            sum.fma(sum.dot(normal) < 0 ? -1 : 1, normal);
            area += normal.length();
        }
        return sum.length() >= FLAT_COSINE * area;
    }
}
