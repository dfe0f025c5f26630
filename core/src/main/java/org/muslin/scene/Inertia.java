package org.muslin.scene;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.InputException;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Topology;

/**
 * How a shape of even density spreads its mass, in its own frame. A mesh that encloses nothing is a thin shell.
 *
 * @param volume in m3; zero for a shell
 * @param area of the surface, in m2
 * @param tensor about the centre, for each kg, in m2
 */
public record Inertia(double volume, double area, Vector3dc centre, Matrix3dc tensor) {
    /** A closed mesh with less volume than this, over its area times its size, is two sheets back to back. */
    private static final double FLAT = 1e-9;

    public static Inertia of(Shape shape) {
        if (shape instanceof Shape.Sphere sphere) return capsule(sphere.radius(), 0);
        if (shape instanceof Shape.Capsule capsule) return capsule(capsule.radius(), capsule.length());
        if (shape instanceof Shape.Cylinder cylinder) {
            double r = cylinder.radius();
            double l = cylinder.length();
            return round(Math.PI * r * r * l, 2 * Math.PI * r * (r + l), r * r / 4, l * l / 12);
        }
        if (shape instanceof Shape.Plane) {
            throw new InputException("a plane is endless, so it can't have a mass. Use a box.");
        }
        return of(shape.mesh().weld().asBody());
    }

    private static Inertia capsule(double r, double l) {
        double barrel = Math.PI * r * r * l;
        double caps = 4 * Math.PI * r * r * r / 3;
        double across = barrel * r * r / 4 + caps * r * r / 5;
        double along = barrel * l * l / 12 + caps * (r * r / 5 + 3 * r * l / 8 + l * l / 4);
        double volume = barrel + caps;
        return round(volume, 2 * Math.PI * r * (2 * r + l), across / volume, along / volume);
    }

    /** From the mean squares of x and of z. */
    private static Inertia round(double volume, double area, double across, double along) {
        return new Inertia(
                volume, area, new Vector3d(), new Matrix3d().scaling(across + along, across + along, 2 * across));
    }

    private static Inertia of(Mesh mesh) {
        double[] xyz = mesh.positions();
        int[] triangles = mesh.triangles();
        double area = Geometry.area(xyz, triangles);
        if (!(area > 0)) throw new InputException("a free body's mesh needs a triangle with an area.");
        if (!Topology.closed(triangles)) return integrate(xyz, triangles, false);
        Inertia solid = integrate(xyz, triangles, true);
        return solid.volume > FLAT * area * Bounds.of(xyz).longestSide() ? solid : integrate(xyz, triangles, false);
    }

    /**
     * Sums over the triangles, or over the signed tetrahedra between them and one point. A simplex of n corners has the
     * second moment (sum of p p^T + (sum of p)(sum of p)^T) / (n (n + 1)).
     */
    private static Inertia integrate(double[] xyz, int[] triangles, boolean solid) {
        Vector3dc origin = Bounds.of(xyz).centre();
        int corners = solid ? 4 : 3;
        double total = 0;
        Vector3d first = new Vector3d();
        Matrix3d second = new Matrix3d().zero();
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d normal = Geometry.areaNormal(xyz, triangles, t);
            double size =
                    solid ? normal.dot(Geometry.point(xyz, triangles[3 * t]).sub(origin)) / 3 : normal.length();
            Vector3d sum = new Vector3d();
            for (int k = 0; k < 3; k++) {
                Vector3d p = Geometry.point(xyz, triangles[3 * t + k]).sub(origin);
                addOuter(second, p, size / (corners * (corners + 1)));
                sum.add(p);
            }
            addOuter(second, sum, size / (corners * (corners + 1)));
            first.fma(size / corners, sum);
            total += size;
        }
        Vector3d centre = first.div(total);
        addOuter(second.scale(1 / total), centre, -1);
        Matrix3d tensor =
                new Matrix3d().scaling(second.m00 + second.m11 + second.m22).sub(second);
        return new Inertia(solid ? Math.abs(total) : 0, Geometry.area(xyz, triangles), centre.add(origin), tensor);
    }

    private static void addOuter(Matrix3d sum, Vector3dc v, double scale) {
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) sum.set(i, j, sum.get(i, j) + scale * v.get(i) * v.get(j));
        }
    }
}
