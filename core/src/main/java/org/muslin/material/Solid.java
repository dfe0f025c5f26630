package org.muslin.material;

import java.util.OptionalDouble;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/** An isotropic sheet, such as plastic or metal. Thickness is in m, density in kg/m3 and Young's modulus in Pa. */
public record Solid(
        double thickness, double density, double young, double poisson, double damping, OptionalDouble maxStrain)
        implements Material {
    public Solid {
        Require.positive("thickness", thickness);
        Require.positive("density", density);
        Require.positive("young", young);
        if (!(poisson > -1 && poisson <= 0.5)) {
            throw new InputException("poisson must be above -1 and at most 0.5, not " + Words.number(poisson) + ".");
        }
        Require.notNegative("damping", damping);
        maxStrain.ifPresent(strain -> Require.positive("max_strain", strain));
    }

    @Override
    public double arealDensity() {
        return density * thickness;
    }

    @Override
    public Stiffness membrane() {
        return Stiffness.isotropic(young * thickness / (1 - poisson * poisson), poisson);
    }

    @Override
    public Stiffness bending() {
        return Stiffness.isotropic(membrane().warp() * thickness * thickness / 12, poisson);
    }

    /** The same stuff in another gauge. */
    public Solid thickness(double metres) {
        return new Solid(metres, density, young, poisson, damping, maxStrain);
    }

    @Override
    public Solid damping(double seconds) {
        return new Solid(thickness, density, young, poisson, seconds, maxStrain);
    }

    @Override
    public Solid maxStrain(double strain) {
        return new Solid(thickness, density, young, poisson, damping, OptionalDouble.of(strain));
    }
}
