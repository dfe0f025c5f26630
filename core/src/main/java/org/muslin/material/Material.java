package org.muslin.material;

import java.util.OptionalDouble;

/** A sheet material. Methods that take a value return a changed copy. */
public sealed interface Material permits Solid, Fabric {
    /** Seconds: enough to end ringing. */
    double DEFAULT_DAMPING = 0.005;

    /** The gravity that a bending length is stated for, in m/s2. */
    double GRAVITY = 9.81;

    /** A material of the {@link Library}. */
    static Material named(String name) {
        return Library.entry(name).material();
    }

    /** An elastic one, in m, kg/m3 and Pa. */
    static Solid solid(double thickness, double density, double young, double poisson) {
        return new Solid(
                thickness, density, young, poisson, OptionalDouble.empty(), 0, DEFAULT_DAMPING, OptionalDouble.empty());
    }

    /** In m, kg/m2, N/m for stretch and shear, and N m for bending. */
    static Fabric fabric(double thickness, double arealDensity, Fabric.Yarns stretch, double shear, Fabric.Yarns bend) {
        return new Fabric(thickness, arealDensity, stretch, shear, bend, DEFAULT_DAMPING, OptionalDouble.empty());
    }

    /** In m. */
    double thickness();

    /** In kg/m2. */
    double arealDensity();

    /** In N/m. */
    Stiffness membrane();

    /** In N m. */
    Stiffness bending();

    /** The Kelvin-Voigt relaxation time in s. It resists deformation only, and never slows rigid motion. */
    double damping();

    Material damping(double seconds);

    /** The strain past which a run is unhealthy, as a share: 0.02 is 2 %. */
    OptionalDouble maxStrain();

    Material maxStrain(double strain);

    /** In m: (D / (areal density x g))^(1/3) on Earth, along the warp and along the weft. */
    default Fabric.Yarns bendingLengths() {
        double weight = arealDensity() * GRAVITY;
        return new Fabric.Yarns(
                Math.cbrt(bending().warp() / weight), Math.cbrt(bending().weft() / weight));
    }

    /** Their geometric mean. */
    default double bendingLength() {
        return Math.sqrt(bendingLengths().warp() * bendingLengths().weft());
    }
}
