package org.muslin.scene;

import org.muslin.input.InputException;
import org.muslin.input.Require;
import org.muslin.input.Words;

/**
 * Velocity's decay, whatever the mass. A cloth or a strand takes {@code linear} alone.
 *
 * @param linear per second: velocity decays as exp(-linear t)
 * @param angular the same for a body's spin
 * @param linearThreshold in m/s: a slower body is left alone
 * @param angularThreshold in degrees a second
 * @param maxAngularSpeed in degrees a second; infinite for no cap
 */
public record Damping(
        double linear, double angular, double linearThreshold, double angularThreshold, double maxAngularSpeed) {
    public static final Damping NONE = new Damping(0);

    public Damping {
        Require.notNegative("linear", linear);
        Require.notNegative("angular", angular);
        Require.notNegative("linear_threshold", linearThreshold);
        Require.notNegative("angular_threshold", angularThreshold);
        if (!(maxAngularSpeed >= 0)) {
            throw new InputException("max_angular_speed must be 0 or more, not " + Words.number(maxAngularSpeed) + ".");
        }
    }

    public Damping(double linear) {
        this(linear, 0, 0, 0, Double.POSITIVE_INFINITY);
    }

    public Damping linear(double rate) {
        return new Damping(rate, angular, linearThreshold, angularThreshold, maxAngularSpeed);
    }

    public Damping angular(double rate) {
        return new Damping(linear, rate, linearThreshold, angularThreshold, maxAngularSpeed);
    }

    public Damping linearThreshold(double speed) {
        return new Damping(linear, angular, speed, angularThreshold, maxAngularSpeed);
    }

    public Damping angularThreshold(double speed) {
        return new Damping(linear, angular, linearThreshold, speed, maxAngularSpeed);
    }

    public Damping maxAngularSpeed(double speed) {
        return new Damping(linear, angular, linearThreshold, angularThreshold, speed);
    }
}
