package org.muslin.scene;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.input.Require;

/**
 * What a free {@link Body} has that others don't.
 *
 * @param mass in kg
 * @param velocity of the centre of mass at the start, in m/s
 * @param angularVelocity at the start, in degrees a second about the scene's axes
 * @param damping empty where it takes the scene's
 */
public record Dynamics(
        double mass,
        Inertia inertia,
        Vector3dc velocity,
        Vector3dc angularVelocity,
        Optional<Damping> damping,
        Optional<Drag> drag,
        List<BodyLoad> loads) {
    public Dynamics {
        Require.positive("mass", mass);
        velocity = Require.vector("velocity", velocity);
        angularVelocity = Require.vector("angular_velocity", angularVelocity);
        loads = List.copyOf(loads);
    }

    static Dynamics of(double mass, Inertia inertia) {
        return new Dynamics(
                mass, inertia, new Vector3d(), new Vector3d(), Optional.empty(), Optional.empty(), List.of());
    }

    Dynamics mass(double kilograms) {
        return new Dynamics(kilograms, inertia, velocity, angularVelocity, damping, drag, loads);
    }

    Dynamics velocities(Vector3dc linear, Vector3dc angular) {
        return new Dynamics(mass, inertia, linear, angular, damping, drag, loads);
    }

    Dynamics damping(Damping own) {
        return new Dynamics(mass, inertia, velocity, angularVelocity, Optional.of(own), drag, loads);
    }

    Dynamics drag(Drag air) {
        return new Dynamics(mass, inertia, velocity, angularVelocity, damping, Optional.of(air), loads);
    }

    /** A load that acts in full from the start does so during the delay too. */
    Dynamics delayed(double seconds) {
        List<BodyLoad> later = loads.stream()
                .map(load -> load.ramp() + load.delay() > 0 ? load.delay(load.delay() + seconds) : load)
                .toList();
        return new Dynamics(mass, inertia, velocity, angularVelocity, damping, drag, later);
    }

    Dynamics load(BodyLoad load) {
        List<BodyLoad> more = Stream.concat(loads.stream(), Stream.of(load)).toList();
        return new Dynamics(mass, inertia, velocity, angularVelocity, damping, drag, more);
    }
}
