package org.muslin.export;

import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;

/** Recovers a rigid figure's pose from three of its vertices that lie far apart. */
final class RigidPose {
    /** The middle of the figure as it starts. It turns about this. */
    final Vector3d pivot;

    final Quaterniond turn = new Quaterniond();
    final Vector3d place = new Vector3d();

    private final double[] start;
    private final int a;
    private final int b;
    private final int c;

    RigidPose(double[] start) {
        this.start = start;
        pivot = new Vector3d(Bounds.of(start).centre());
        a = best(v -> Geometry.point(start, v).distance(pivot));
        b = best(v -> fromFirst(start, v).length());
        c = best(v -> fromFirst(start, v).cross(fromFirst(start, b)).length());
    }

    private int best(IntToDoubleFunction score) {
        return IntStream.range(0, start.length / 3)
                .boxed()
                .max(Comparator.comparingDouble(score::applyAsDouble))
                .orElseThrow();
    }

    private Vector3d fromFirst(double[] xyz, int vertex) {
        return Geometry.point(xyz, vertex).sub(Geometry.point(xyz, a));
    }

    private Matrix3d axes(double[] xyz) {
        Vector3d along = fromFirst(xyz, b).normalize();
        Vector3d normal = fromFirst(xyz, c).cross(along).normalize();
        return new Matrix3d(along, normal, new Vector3d(along).cross(normal));
    }

    /** Of a turn's two quaternions it takes the one nearer the last, so that a player interpolates the short way. */
    void follow(double[] xyz) {
        Quaterniond next = axes(xyz)
                .mul(axes(start).transpose())
                .getNormalizedRotation(new Quaterniond())
                .normalize();
        double sign = next.dot(turn) < 0 ? -1 : 1;
        turn.set(sign * next.x, sign * next.y, sign * next.z, sign * next.w);
        place.set(pivot).sub(Geometry.point(start, a)).rotate(turn).add(Geometry.point(xyz, a));
    }
}
