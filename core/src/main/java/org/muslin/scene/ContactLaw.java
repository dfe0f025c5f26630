package org.muslin.scene;

/**
 * What two bodies make of their {@link Contact}s: the geometric mean of the frictions, the larger rolling friction, and
 * the softer spring with its damper.
 *
 * @param stiffness in N/m; infinite for hard contact
 * @param damping in N s/m
 * @param mass in kg: the pair's reduced mass, which is a free body's own against one that isn't free
 */
public record ContactLaw(double friction, double rollingFriction, double stiffness, double damping, double mass) {
    /** In m/s2. A scene without gravity takes a depth to mean the depth on Earth. */
    private static final double EARTH = 9.81;

    /** In m: how deep a body rests whose contact gives a damping alone, and so asks for a hard bounce. */
    private static final double BOUNCE_DEPTH = 1e-5;

    /** At least one of the bodies is free. */
    public static ContactLaw between(Scene scene, Body a, Body b) {
        return of(scene, scene.contactOf(a), a.mass(), scene.contactOf(b), b.mass());
    }

    /** A mass is infinite for what isn't free. A depth holds the heavier of two free bodies. */
    public static ContactLaw of(Scene scene, Contact a, double massA, Contact b, double massB) {
        double mass = 1 / (1 / massA + 1 / massB);
        double heavier = Math.max(massA, massB);
        double gravity = scene.gravity().length() > 0 ? scene.gravity().length() : EARTH;
        double weight = gravity * (Double.isFinite(heavier) ? heavier : mass);
        double stiffness = Math.min(stiffness(a, weight), stiffness(b, weight));
        boolean asked = a.damped() || b.damped();
        if (Double.isInfinite(stiffness) && asked) stiffness = weight / BOUNCE_DEPTH;

        double critical = 2 * Math.sqrt(stiffness * mass);
        double damping = asked ? Math.min(damping(a, b, weight, critical), damping(b, a, weight, critical)) : critical;
        return new ContactLaw(
                Math.sqrt(a.friction() * b.friction()),
                Math.max(a.rollingFriction(), b.rollingFriction()),
                stiffness,
                Double.isFinite(stiffness) ? damping : 0,
                mass);
    }

    private static double stiffness(Contact contact, double weight) {
        return contact.stiffness().orElse(weight / contact.maxPenetration().orElse(0));
    }

    /** Infinite unless this side has a say: it gives a damping, and the other isn't both softer and giving one. */
    private static double damping(Contact contact, Contact other, double weight, double critical) {
        boolean overruled = other.damped() && stiffness(other, weight) < stiffness(contact, weight);
        if (!contact.damped() || overruled) return Double.POSITIVE_INFINITY;
        return contact.damping().orElse(critical * contact.dampingRatio().orElse(1));
    }

    public boolean soft() {
        return Double.isFinite(stiffness);
    }

    /** Of the undamped oscillation, in s. */
    public double period() {
        return 2 * Math.PI * Math.sqrt(mass / stiffness);
    }

    public double dampingRatio() {
        return damping / (2 * Math.sqrt(stiffness * mass));
    }
}
