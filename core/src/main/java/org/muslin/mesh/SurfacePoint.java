package org.muslin.mesh;

import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A material point: a triangle's three vertices, and the weights of the second and third. */
public record SurfacePoint(int a, int b, int c, double weightB, double weightC) {
    /** The point of a surface that is nearest to a place. */
    public static SurfacePoint nearest(double[] xyz, int[] triangles, Vector3dc place) {
        SurfacePoint best = new SurfacePoint(triangles[0], triangles[1], triangles[2], 0, 0);
        double least = Double.POSITIVE_INFINITY;
        Vector3d closest = new Vector3d();
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d p = new Vector3d(place).sub(Geometry.point(xyz, triangles[3 * t]));
            Vector3d ab = Geometry.edge(xyz, triangles, t, 1);
            Vector3d ac = Geometry.edge(xyz, triangles, t, 2);
            Vector3d normal = new Vector3d(ab).cross(ac);
            Intersectiond.findClosestPointOnTriangle(
                    0, 0, 0, ab.x, ab.y, ab.z, ac.x, ac.y, ac.z, p.x, p.y, p.z, closest);
            if (normal.lengthSquared() > 0 && closest.distance(p) < least) {
                least = closest.distance(p);
                best = new SurfacePoint(
                        triangles[3 * t],
                        triangles[3 * t + 1],
                        triangles[3 * t + 2],
                        new Vector3d(closest).cross(ac).dot(normal) / normal.lengthSquared(),
                        new Vector3d(ab).cross(closest).dot(normal) / normal.lengthSquared());
            }
        }
        return best;
    }

    /** Where it is when the vertices are at these positions. */
    public Vector3d in(double[] xyz) {
        Vector3d first = Geometry.point(xyz, a);
        return Geometry.point(xyz, b)
                .sub(first)
                .mul(weightB)
                .fma(weightC, Geometry.point(xyz, c).sub(first))
                .add(first);
    }
}
