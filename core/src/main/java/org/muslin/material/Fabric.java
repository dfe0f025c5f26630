package org.muslin.material;

import java.util.OptionalDouble;
import org.muslin.input.Require;

/**
 * A sheet given by its measured values, whose thickness matters only to contact and stress. Stretch and shear are in
 * N/m, and bend in N m.
 */
public record Fabric(
        double thickness,
        double arealDensity,
        Yarns stretch,
        double shear,
        Yarns bend,
        double damping,
        OptionalDouble maxStrain)
        implements Material {

    /** A value along each of the two yarn directions. */
    public record Yarns(double warp, double weft) {}

    public Fabric {
        Require.positive("thickness", thickness);
        Require.positive("areal_density", arealDensity);
        Require.positive("stretch", stretch.warp());
        Require.positive("stretch", stretch.weft());
        Require.positive("shear", shear);
        Require.positive("bending", bend.warp());
        Require.positive("bending", bend.weft());
        Require.notNegative("damping", damping);
        maxStrain.ifPresent(strain -> Require.positive("max_strain", strain));
    }

    /** The same with the bending stiffness that gives these bending lengths on Earth, in m. */
    public Fabric bendingLength(double warp, double weft) {
        Require.positive("bending_length", warp);
        Require.positive("bending_length", weft);
        double weight = arealDensity * GRAVITY;
        Yarns stiffness = new Yarns(weight * warp * warp * warp, weight * weft * weft * weft);
        return new Fabric(thickness, arealDensity, stretch, shear, stiffness, damping, maxStrain);
    }

    @Override
    public Stiffness membrane() {
        return new Stiffness(stretch.warp(), stretch.weft(), 0, shear);
    }

    /** Twist is not measured. This value makes a fabric with equal warp and weft bend alike in every direction. */
    @Override
    public Stiffness bending() {
        return new Stiffness(bend.warp(), bend.weft(), 0, Math.sqrt(bend.warp() * bend.weft()) / 2);
    }

    @Override
    public Fabric damping(double seconds) {
        return new Fabric(thickness, arealDensity, stretch, shear, bend, seconds, maxStrain);
    }

    @Override
    public Fabric maxStrain(double strain) {
        return new Fabric(thickness, arealDensity, stretch, shear, bend, damping, OptionalDouble.of(strain));
    }
}
