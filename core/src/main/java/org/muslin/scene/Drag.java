package org.muslin.scene;

import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/**
 * The air's force on a free body: density x coefficient x area x speed^2 / 2, against the airspeed of one point.
 *
 * @param area in m2; left out, the body's shadow averaged over all directions, which is a quarter of its surface
 * @param centre the aerodynamic centre, in the body's own frame; left out, the centre of mass
 */
public record Drag(double coefficient, OptionalDouble area, Optional<Vector3dc> centre) {
    public Drag {
        Require.notNegative("coefficient", coefficient);
        area.ifPresent(value -> Require.positive("area", value));
        centre = centre.map(point -> Require.vector("centre", point));
    }

    public static Drag of(double coefficient) {
        return new Drag(coefficient, OptionalDouble.empty(), Optional.empty());
    }

    public Drag area(double squareMetres) {
        return new Drag(coefficient, OptionalDouble.of(squareMetres), centre);
    }

    public Drag centre(double x, double y, double z) {
        return new Drag(coefficient, area, Optional.of(new Vector3d(x, y, z)));
    }
}
