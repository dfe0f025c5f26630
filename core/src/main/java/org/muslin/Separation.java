package org.muslin;

import org.muslin.convex.Distance;
import org.muslin.convex.Facets;
import org.muslin.convex.Hull;
import org.muslin.scene.Scene;
import org.muslin.scene.Shape;

/** The least distance between two objects' surfaces. A strand's surface is its tube. */
final class Separation {
    private record Side(SceneObject object, Hull hull, double skin) {
        static Side of(Scene scene, SceneObject object) {
            Shape shape =
                    object instanceof BodyObject ? scene.body(object.name()).shape() : new Shape.Surface(object.mesh());
            double thickness = object.isCloth()
                    ? scene.cloths()
                            .get(scene.indexOf(object.name()))
                            .material()
                            .thickness()
                    : 0;
            return new Side(object, Hull.of(shape), thickness / 2);
        }

        Hull placed() {
            if (hull instanceof Facets facets) {
                facets.shape(object.current());
                facets.sweep(object.current(), object.current());
            } else if (object instanceof BodyObject body) {
                hull.place(body.position(), body.orientation());
            }
            return hull;
        }
    }

    private final Side first;
    private final Side second;
    private final Distance distance = new Distance();

    Separation(Scene scene, SceneObject first, SceneObject second) {
        this.first = Side.of(scene, first);
        this.second = Side.of(scene, second);
    }

    /** In m, and zero if they overlap. */
    double distance() {
        return Math.max(0, distance.between(first.placed(), second.placed()) - first.skin - second.skin);
    }
}
