package org.muslin.validation;

import org.joml.Vector3d;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.SurfacePoint;

/** A sheet that was flat in the xy-plane, as it is now. Points are interpolated linearly within their triangles. */
final class Deformed {
    /** The points of the midpoint rule across the width. */
    private static final int SAMPLES = 40;

    private final double[] rest;
    private final int[] triangles;
    private final double[] now;

    Deformed(Mesh mesh, double[] now) {
        rest = mesh.positions();
        triangles = mesh.triangles();
        this.now = now.clone();
    }

    /** Where the material point is that has these coordinates in the mesh. */
    Vector3d at(double x, double y) {
        return SurfacePoint.nearest(rest, triangles, new Vector3d(x, y, 0)).in(now);
    }

    Vector3d vertex(int vertex) {
        return Geometry.point(now, vertex);
    }

    /** The mean position of the material line that crosses a centred rectangle at x. */
    Vector3d across(double x) {
        double width = Bounds.of(rest).size().y();
        Vector3d sum = new Vector3d();
        for (int i = 0; i < SAMPLES; i++) {
            sum.add(at(x, width * ((i + 0.5) / SAMPLES - 0.5)));
        }
        return sum.div(SAMPLES);
    }

    /** The mean height of the two such lines at x and -x. */
    double height(double x) {
        return (across(x).z + across(-x).z) / 2;
    }

    /** The furthest that any vertex is from where it was. */
    double movedFrom(double[] earlier) {
        double furthest = 0;
        for (int v = 0; v < now.length / 3; v++) {
            furthest = Math.max(furthest, vertex(v).distance(Geometry.point(earlier, v)));
        }
        return furthest;
    }
}
