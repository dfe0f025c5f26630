package org.muslin.formulas.physics;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/**
 * The contact law for a point of cloth against a plane. Along the normal a spring pushes and never pulls. Across it a
 * spring holds the point to an anchor until its force reaches Coulomb's limit, so a point that sticks does not creep.
 * Every function takes the point's offset.
 *
 * @param slip the point's distance from its anchor at zero offset
 * @param gap the clearance at zero offset
 * @param stiffness along the normal, in N/m
 * @param hold the stiffness across the normal while it sticks, in N/m
 * @param limit the friction coefficient times the normal force, in N; or {@link #TIED}
 */
public record Constraint(Vec3 normal, Vec3 slip, Real gap, Real stiffness, Real hold, Real limit) implements Reals {
    public static final int WIDTH = 10;

    /** The share of the limit with which the earlier friction must have opposed a slide for it to count as steady. */
    private static final double STEADY = 0.9;

    /** The limit of a point that is tied: it never slips, and its spring pulls too. */
    public static final double TIED = 1e30;

    public static Constraint of(List<Real> v) {
        return new Constraint(Vec3.of(v), Vec3.of(v.subList(3, 6)), v.get(6), v.get(7), v.get(8), v.get(9));
    }

    @Override
    public List<Real> values() {
        return Stream.of(normal.values(), slip.values(), List.of(gap, stiffness, hold, limit))
                .flatMap(List::stream)
                .toList();
    }

    public Real clearance(Vec3 point) {
        return normal.dot(point).add(gap);
    }

    public Real depth(Vec3 point) {
        return tied().select(clearance(point).neg(), clearance(point).neg().positivePart());
    }

    public Real.Condition tied() {
        return limit.above(TIED / 2);
    }

    public Real normalForce(Vec3 point) {
        return depth(point).mul(stiffness);
    }

    private Vec3 slid(Vec3 point) {
        return slip.add(point).across(normal);
    }

    /** Friction's force over the distance from the anchor. */
    private Real secant(Vec3 point) {
        return hold.min(limit.mul(slid(point).length().inverse()));
    }

    public Vec3 friction(Vec3 point) {
        return slid(point).mul(secant(point).neg());
    }

    /** The size that the friction force would have under some limit. */
    public Real frictionUnder(Real otherLimit, Vec3 point) {
        return slid(point).length().mul(hold).min(otherLimit);
    }

    public Vec3 force(Vec3 point) {
        return normal.fma(normalForce(point), friction(point));
    }

    public Real energy(Vec3 point) {
        Real distance = slid(point).length();
        Real force = distance.mul(secant(point));
        Real friction = force.mul(distance.sub(force.mul(hold.inverse()).mul(0.5)));
        return normalEnergy(point).add(friction);
    }

    public Real normalEnergy(Vec3 point) {
        return normalForce(point).mul(depth(point)).mul(0.5);
    }

    /**
     * The stiffness. Friction gives its secant, which bounds its energy from above, so no move overshoots. A point within
     * {@code band} of the plane counts as pressing, so that one which has barely lifted does not fall straight through.
     */
    public Sym hessian(Vec3 point, Real band) {
        Real pressing = tied().select(stiffness, clearance(point).below(band).select(stiffness, Real.ZERO));
        return Sym.identity(secant(point)).addOuter(normal, pressing.sub(secant(point)));
    }

    /**
     * The same, but exact for a point that goes on sliding against an earlier friction force. Friction adds no
     * stiffness along a slide, and its secant would hold back every change of speed.
     */
    public Sym hessian(Vec3 point, Real band, Vec3 earlierFriction) {
        Vec3 along = slid(point).unit();
        Real.Condition steady =
                limit.mul(STEADY).below(earlierFriction.dot(along).neg());
        Real sliding = secant(point).below(hold).select(secant(point).neg(), Real.ZERO);
        return hessian(point, band).addOuter(along, steady.select(sliding, Real.ZERO));
    }
}
