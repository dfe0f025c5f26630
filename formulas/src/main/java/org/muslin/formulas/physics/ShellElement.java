package org.muslin.formulas.physics;

import java.util.List;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/**
 * A triangle of a shell: a {@link Membrane} in Green strain, and Morley's bending with one director an edge.
 *
 * <p>Side {@code k} runs from corner {@code k + 1} to corner {@code k + 2}. The energy depends on three
 * stretches, half the change of each side's squared length, and is quadratic in three bends, the angles between the directors
 * and the face. Rigid motion changes none of the six. Kelvin-Voigt damping resists their change since the last step,
 * which comes to a stiffer element with a shifted rest shape.
 *
 * @param offsets each corner's displacement from its anchor
 * @param directors each side's director, a unit vector square to it
 * @param rate one over the step, in 1/s
 */
public record ShellElement(Rest rest, List<Side> sides, List<Vec3> offsets, List<Vec3> directors, Real rate) {
    /** The floor of one plus a bend's cosine, reached at 154 degrees, and the bend there. */
    private static final double TIGHTEST = 0.1;

    private static final double TIGHTEST_BEND = 2 * Math.sqrt(2 / TIGHTEST - 1);

    /**
     * What never changes.
     *
     * @param cos of each director's angle at rest, from the normal toward the side's outward direction
     * @param damping the relaxation time, in s
     */
    public record Rest(Membrane membrane, Sym bending, List<Real> cos, List<Real> sin, Real damping) {
        /** The share of the last step's strain that damping adds to the rest shape. */
        public Real memory(Real rate) {
            return damping.mul(rate).div(stiffening(rate));
        }

        Real stiffening(Real rate) {
            return damping.fma(rate, Real.ONE);
        }
    }

    /**
     * What is fixed during a step.
     *
     * @param span the side between the anchors
     * @param stretch its stretch there, less damping's shift
     * @param bendShift damping's shift of the bend
     */
    public record Side(Vec3 span, Real stretch, Real bendShift) {}

    private Vec3 slide(int k) {
        return offsets.get((k + 2) % 3).sub(offsets.get((k + 1) % 3));
    }

    public Vec3 edge(int k) {
        return sides.get(k % 3).span.add(slide(k));
    }

    private Real overLength(int k) {
        return edge(k).length().inverse();
    }

    private Real overDoubleArea() {
        return edge(1).cross(edge(2)).length().inverse();
    }

    public Vec3 normal() {
        return edge(1).cross(edge(2)).mul(overDoubleArea());
    }

    public List<Real> stretches() {
        return Real.list(3, k -> {
            Side side = sides.get(k);
            return slide(k).dot(slide(k).fma(Real.of(0.5), side.span)).add(side.stretch);
        });
    }

    /** Each side's force over its length, in N/m. */
    public List<Real> tensions() {
        return rest.membrane.tensions(scaled(stretches()));
    }

    private List<Real> scaled(List<Real> values) {
        return Real.list(3, k -> values.get(k).mul(rest.stiffening(rate)));
    }

    private Real rise(int k) {
        return directors.get(k).dot(normal());
    }

    private Real lean(int k) {
        return directors.get(k).dot(edge(k).cross(normal())).mul(overLength(k));
    }

    private Real onePlusCos(int k) {
        return rise(k).fma(rest.cos.get(k), lean(k).fma(rest.sin.get(k), Real.ONE));
    }

    /** The derivative of a bend by its angle. */
    private Real gain(int k) {
        return Real.of(2).div(onePlusCos(k).max(Real.of(TIGHTEST)));
    }

    /**
     * Twice the tangent of half of the angle from rest. It needs no arctangent. Past the tightest, where a hinge that has
     * yielded can fold, it goes on rising as the sine falls.
     */
    private Real bend(int k) {
        Real sin = lean(k).fma(rest.cos.get(k), rise(k).mul(rest.sin.get(k)).neg());
        Real bend = sin.mul(gain(k));
        Real mirror = sin.above(0).select(Real.of(2 * TIGHTEST_BEND), Real.of(-2 * TIGHTEST_BEND));
        return onePlusCos(k).above(TIGHTEST).select(bend, mirror.sub(bend));
    }

    /** The bends, less damping's shift. */
    public List<Real> bends() {
        return Real.list(3, k -> bend(k).sub(sides.get(k).bendShift));
    }

    /** The energy's derivative by the turn of each director about its side, in N m. */
    public List<Real> moments() {
        List<Real> conjugate = scaled(rest.bending.mul(bends()));
        return Real.list(3, k -> conjugate.get(k).mul(gain(k)));
    }

    /** The derivative of each side's angle by a corner's move along the normal. */
    public List<Real> slopes(int corner) {
        return Real.list(
                3,
                k -> edge(k).dot(edge(corner))
                        .mul(overLength(k).mul(overDoubleArea().neg())));
    }

    public Real energy() {
        return elasticEnergy(scaled(stretches()), scaled(bends())).div(rest.stiffening(rate));
    }

    public Real elasticEnergy(List<Real> stretches, List<Real> bends) {
        return Real.dot(bends, rest.bending.mul(bends)).fma(Real.of(0.5), rest.membrane.energy(stretches));
    }

    /** The energy's derivative by a corner's position: minus the force on it. */
    public Vec3 gradient(int corner) {
        List<Real> tension = tensions();
        Vec3 bending = normal().mul(Real.dot(moments(), slopes(corner)));
        Vec3 incoming = edge(corner + 1).fma(tension.get((corner + 1) % 3), bending);
        return edge(corner + 2).fma(tension.get((corner + 2) % 3).neg(), incoming);
    }

    /** The second derivative by the stretches. */
    public Sym membraneStiffness() {
        return rest.membrane.stiffness(scaled(rest.membrane.tangents(scaled(stretches()))));
    }

    /**
     * The second derivative by the angles, with what a bend's own curve adds where that is positive. Without it a hinge
     * past a right angle would overshoot by more than it was out, and flap for ever.
     */
    public Sym bendingStiffness() {
        List<Real> gains = scaled(Real.list(3, this::gain));
        List<Real> curves = Real.list(3, k -> moments().get(k).mul(bend(k)).positivePart());
        return Sym.of(3, (j, k) -> {
            Real straight = rest.bending.get(j, k).mul(gains.get(j)).mul(gain(k));
            return j.equals(k) ? curves.get(k).fma(Real.of(0.5), straight) : straight;
        });
    }

    /** The bending force along the normal at one corner for a unit move of another. */
    public Real bendingCoupling(int a, int b) {
        return Real.dot(slopes(a), bendingStiffness().mul(slopes(b)));
    }

    /** A corner's stiffness within the face. It adds nothing along the normal: only tension may. */
    public Sym membraneBlock(int corner) {
        return membraneBlock(corner, membraneStiffness());
    }

    private Sym membraneBlock(int corner, Sym k) {
        int in = (corner + 1) % 3;
        int out = (corner + 2) % 3;
        Vec3 byIn = edge(in).fma(k.get(in, in), edge(out).mul(k.get(in, out)).neg());
        Vec3 byOut = edge(out).fma(k.get(out, out), edge(in).mul(k.get(in, out)).neg());
        return Sym.of(
                3, (i, j) -> edge(in).get(i).fma(byIn.get(j), edge(out).get(i).mul(byOut.get(j))));
    }

    /**
     * A corner's 3 x 3 block for a VBD sweep. Compression counts as tension would, so that the corner cannot buckle
     * past its neighbours in one move.
     */
    public Sym block(int corner) {
        List<Real> tension = tensions();
        Real geometric = tension.get((corner + 1) % 3)
                .abs()
                .add(tension.get((corner + 2) % 3).abs());
        Sym taut = rest.membrane.stiffness(scaled(rest.membrane.bounds(scaled(stretches()))));
        return membraneBlock(corner, taut)
                .add(Sym.identity(geometric))
                .addOuter(normal(), bendingCoupling(corner, corner));
    }

    /** The tensions of the stress with its compressive principal values set to zero, which keeps a Hessian positive. */
    public List<Real> positiveTensions() {
        List<Real> t = tensions();
        Real mean = Real.dot(t, Real.list(3, k -> edge(k).square())).mul(overDoubleArea());
        Real determinant = Real.dot(t, List.of(t.get(1), t.get(2), t.get(0))).mul(4);
        Real radius = mean.square().sub(determinant).positivePart().sqrt();
        Real minor = mean.sub(radius);
        Real major = mean.add(radius).positivePart();
        // With minor < 0 < major the positive part is share * (stress - minor * identity).
        Real share = minor.below(Real.ZERO).select(major.mul(major.sub(minor).inverse()), Real.ONE);
        Real lift = minor.min(Real.ZERO).mul(overDoubleArea()).mul(0.5);
        return Real.list(
                3, k -> edge(k + 1).dot(edge(k + 2)).fma(lift, t.get(k)).mul(share));
    }

    /** A director turned about its edge by a small angle, then carried to where the edge has moved. */
    public static Vec3 turn(Vec3 director, Vec3 tangent, Real angle, Vec3 movedTangent) {
        return tangent.cross(director).fma(angle, director).across(movedTangent).unit();
    }
}
