package org.muslin.model;

import org.joml.Vector3d;

/** A triangle's three stretches and three bends at the start, as the shell's kernels measure them. */
final class StartStrain {
    /** The kernels' floor of one plus a bend's cosine. */
    private static final double TIGHTEST = 0.1;

    final Vector3d stretches = new Vector3d();
    final Vector3d bends = new Vector3d();
    private final RestTriangle rest;

    StartStrain(Model model, int triangle) {
        rest = new RestTriangle(model, triangle);
        Vector3d normal =
                model.startSide(triangle, 0).cross(model.startSide(triangle, 1)).normalize();
        for (int k = 0; k < 3; k++) {
            Vector3d side = model.startSide(triangle, k);
            stretches.setComponent(
                    k, (side.lengthSquared() - rest.squaredLengths().get(k)) / 2);
            int edge = model.edges().ofSide(triangle, k);
            double rise = model.director(edge).dot(normal);
            double lean = model.director(edge).dot(side.normalize().cross(normal));
            double cos = rest.cos(model.restDirector(edge));
            double sin = rest.sin(k, model.restDirector(edge));
            bends.setComponent(k, 2 * (lean * cos - rise * sin) / Math.max(TIGHTEST, 1 + rise * cos + lean * sin));
        }
    }

    /** In J. */
    double energy() {
        return rest.energy(stretches, bends);
    }
}
