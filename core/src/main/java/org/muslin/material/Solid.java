package org.muslin.material;

import java.util.OptionalDouble;
import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/**
 * An isotropic sheet, such as plastic or metal. Thickness is in m, density in kg/m3 and Young's modulus in Pa.
 *
 * @param yieldStress the von Mises stress at which it starts to flow, in Pa; without one it is elastic
 * @param hardening the rise of that stress for a plastic strain of one, in Pa
 */
public record Solid(
        double thickness,
        double density,
        double young,
        double poisson,
        OptionalDouble yieldStress,
        double hardening,
        double damping,
        OptionalDouble maxStrain)
        implements Material {
    /** As a share of Young's modulus. A yield stress under it must be in the wrong unit. */
    private static final double LEAST_YIELD = 1e-5;

    public Solid {
        Require.positive("thickness", thickness);
        Require.positive("density", density);
        Require.positive("young", young);
        if (!(poisson > -1 && poisson <= 0.5)) {
            throw new InputException("poisson must be above -1 and at most 0.5, not " + Words.number(poisson) + ".");
        }
        yieldStress.ifPresent(stress -> Require.positive("yield", stress));
        if (yieldStress.orElse(young) < LEAST_YIELD * young) {
            throw new InputException("yield is " + Words.number(yieldStress.getAsDouble()) + " Pa, beside a young of "
                    + Words.number(young) + " Pa. Both are in Pa, so 240 MPa is 240e6.");
        }
        Require.notNegative("hardening", hardening);
        if (hardening > 0 && yieldStress.isEmpty()) {
            throw new InputException("hardening needs a yield stress. Add yield, in Pa.");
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
        return new Solid(metres, density, young, poisson, yieldStress, hardening, damping, maxStrain);
    }

    public Solid yieldStress(double pascals) {
        return new Solid(thickness, density, young, poisson, OptionalDouble.of(pascals), hardening, damping, maxStrain);
    }

    public Solid hardening(double pascals) {
        return new Solid(thickness, density, young, poisson, yieldStress, pascals, damping, maxStrain);
    }

    /** The same, but never yielding. */
    public Solid elastic() {
        return new Solid(thickness, density, young, poisson, OptionalDouble.empty(), 0, damping, maxStrain);
    }

    @Override
    public Solid damping(double seconds) {
        return new Solid(thickness, density, young, poisson, yieldStress, hardening, seconds, maxStrain);
    }

    @Override
    public Solid maxStrain(double strain) {
        return new Solid(
                thickness, density, young, poisson, yieldStress, hardening, damping, OptionalDouble.of(strain));
    }
}
