package org.muslin.cli;

import java.util.Arrays;
import org.muslin.SceneObject;
import org.muslin.Simulation;
import org.muslin.mesh.Geometry;

/** Where every cloth vertex is at one instant. */
final class Pose {
    final double time;
    private final double[] xyz;

    Pose(double time, double[] xyz) {
        this.time = time;
        this.xyz = xyz;
    }

    static Pose of(Simulation simulation) {
        return new Pose(
                simulation.time(),
                simulation.objects().stream()
                        .filter(SceneObject::isCloth)
                        .flatMapToDouble(cloth -> Arrays.stream(cloth.positions()))
                        .toArray());
    }

    /** The root mean square of the distances between matching vertices, in m. */
    double distance(Pose other) {
        int count = xyz.length / 3;
        double sum = 0;
        for (int vertex = 0; vertex < count; vertex++) {
            sum += Geometry.point(xyz, vertex).distanceSquared(Geometry.point(other.xyz, vertex));
        }
        return Math.sqrt(sum / Math.max(1, count));
    }
}
