package org.muslin.rigid;

import java.util.List;

/** The change of a strand's whole length, which is the bounce that its stiffness and damping ask for. */
final class Stretch implements Ringing.Motion {
    /** The least bounce that is worth resolving, as a share of the length. */
    private static final double VISIBLE = 0.01;

    private final Clock clock;
    private final List<Segment> segments;
    /** One for each segment comes first. */
    private final List<Link> links;

    private final double length;

    /** The state: the length's first and second derivatives. */
    private double rate;

    private double acceleration;

    Stretch(Clock clock, List<Segment> segments, List<Link> links, double length) {
        this.links = links;
        this.clock = clock;
        this.segments = segments;
        this.length = length;
    }

    private double newRate() {
        double sum = 0;
        for (int i = 0; i < segments.size(); i++) sum += links.get(i).stretching();
        return sum;
    }

    @Override
    public double speed() {
        return Math.abs(newRate());
    }

    @Override
    public double jolt() {
        return Math.abs(newRate() - rate - acceleration * clock.length());
    }

    @Override
    public double visible() {
        return VISIBLE * length;
    }

    @Override
    public boolean onCloth() {
        for (int i = 0; i < segments.size(); i++) {
            if (segments.get(i).cradle.touched()) return true;
        }
        return false;
    }

    void commit() {
        acceleration = (newRate() - rate) / clock.length();
        rate = newRate();
    }

    void reset() {
        rate = 0;
        acceleration = 0;
    }

    void keep(Ledger hints) {
        rate = hints.number("stretch_rate", rate);
        acceleration = hints.number("stretch_acceleration", acceleration);
    }
}
