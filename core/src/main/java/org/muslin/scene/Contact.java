package org.muslin.scene;

import java.util.OptionalDouble;
import org.muslin.input.InputException;
import org.muslin.input.Require;

/**
 * How an object meets others. Without a depth or a stiffness, contact is hard and nothing bounces. Of two keys that say
 * the same thing, the one set last holds. {@link ContactLaw} is what two objects make of theirs.
 *
 * @param friction Coulomb's coefficient, usually 0.1 to 1
 * @param rollingFriction the torque against rolling, over the normal force and the body's radius; usually under 0.05
 * @param maxPenetration in m: how deep a body rests under its own weight
 * @param stiffness in N/m, for all the points that touch together
 * @param dampingRatio 1, the default, settles fastest; less bounces, and more creeps
 * @param damping in N s/m
 */
public record Contact(
        double friction,
        double rollingFriction,
        OptionalDouble maxPenetration,
        OptionalDouble stiffness,
        OptionalDouble dampingRatio,
        OptionalDouble damping) {
    private static final OptionalDouble NONE = OptionalDouble.empty();

    public static final Contact DEFAULT = new Contact(0.4);

    public Contact {
        Require.notNegative("friction", friction);
        Require.notNegative("rolling_friction", rollingFriction);
        maxPenetration.ifPresent(value -> Require.positive("max_penetration", value));
        stiffness.ifPresent(value -> Require.positive("stiffness", value));
        dampingRatio.ifPresent(value -> Require.notNegative("damping_ratio", value));
        damping.ifPresent(value -> Require.notNegative("damping", value));
        if (maxPenetration.isPresent() && stiffness.isPresent()) {
            throw new InputException("stiffness follows from max_penetration. Remove one of the two.");
        }
        if (dampingRatio.isPresent() && damping.isPresent()) {
            throw new InputException("damping follows from damping_ratio. Remove one of the two.");
        }
    }

    /** Hard, with this friction. */
    public Contact(double friction) {
        this(friction, 0, NONE, NONE, NONE, NONE);
    }

    public Contact friction(double coefficient) {
        return new Contact(coefficient, rollingFriction, maxPenetration, stiffness, dampingRatio, damping);
    }

    public Contact rollingFriction(double coefficient) {
        return new Contact(friction, coefficient, maxPenetration, stiffness, dampingRatio, damping);
    }

    public Contact maxPenetration(double metres) {
        return new Contact(friction, rollingFriction, OptionalDouble.of(metres), NONE, dampingRatio, damping);
    }

    public Contact stiffness(double newtonsPerMetre) {
        return new Contact(friction, rollingFriction, NONE, OptionalDouble.of(newtonsPerMetre), dampingRatio, damping);
    }

    public Contact dampingRatio(double ratio) {
        return new Contact(friction, rollingFriction, maxPenetration, stiffness, OptionalDouble.of(ratio), NONE);
    }

    public Contact damping(double newtonSecondsPerMetre) {
        return new Contact(
                friction, rollingFriction, maxPenetration, stiffness, NONE, OptionalDouble.of(newtonSecondsPerMetre));
    }

    /** Whether it gives a depth or a stiffness. */
    public boolean soft() {
        return maxPenetration.isPresent() || stiffness.isPresent();
    }

    /** Whether it gives a damping or a damping ratio. */
    public boolean damped() {
        return dampingRatio.isPresent() || damping.isPresent();
    }
}
