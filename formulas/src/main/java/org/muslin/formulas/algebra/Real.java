package org.muslin.formulas.algebra;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A number that remembers how it was computed. Equal expressions are one node, so a formula may ask for a quantity
 * twice and pay once. Operations on constants are carried out at once, in double precision.
 */
public final class Real {
    public static final Real ZERO = of(0);
    public static final Real ONE = of(1);

    private record Key(Op op, List<Real> arguments, Object detail) {}

    private static final Map<Key, Real> NODES = new ConcurrentHashMap<>();

    private final Key key;

    private Real(Key key) {
        this.key = key;
    }

    public static Real of(double value) {
        return new Real(new Key(Op.CONSTANT, List.of(), value + 0.0));
    }

    public static List<Real> list(int size, IntFunction<Real> element) {
        return IntStream.range(0, size).mapToObj(element).toList();
    }

    public static Real sum(int size, IntFunction<Real> term) {
        return list(size, term).stream().reduce(ZERO, Real::add);
    }

    public static Real dot(List<Real> a, List<Real> b) {
        Real sum = ZERO;
        for (int i = 0; i < a.size(); i++) sum = a.get(i).fma(b.get(i), sum);
        return sum;
    }

    static Real node(Op op, Object detail, Real... arguments) {
        return NODES.computeIfAbsent(new Key(op, List.of(arguments), detail), Real::new);
    }

    private static Real apply(Op op, Real... arguments) {
        if (Arrays.stream(arguments).allMatch(a -> a.op() == Op.CONSTANT)) {
            return of(op.apply(Arrays.stream(arguments).mapToDouble(Real::value).toArray()));
        }
        return node(op, op, arguments);
    }

    public Real add(Real b) {
        return equals(ZERO) ? b : b.equals(ZERO) ? this : apply(Op.ADD, this, b);
    }

    public Real sub(Real b) {
        return equals(ZERO) ? b.neg() : b.equals(ZERO) ? this : apply(Op.SUB, this, b);
    }

    public Real mul(Real b) {
        if (equals(ZERO) || b.equals(ZERO)) return ZERO;
        return equals(ONE) ? b : b.equals(ONE) ? this : apply(Op.MUL, this, b);
    }

    /** {@code this * b + c}, rounded once. */
    public Real fma(Real b, Real c) {
        boolean trivial = c.equals(ZERO) || equals(ZERO) || b.equals(ZERO) || equals(ONE) || b.equals(ONE);
        return trivial ? mul(b).add(c) : apply(Op.FMA, this, b, c);
    }

    public Real div(Real b) {
        return equals(ZERO) ? ZERO : apply(Op.DIV, this, b);
    }

    public Real neg() {
        return op() == Op.NEG ? arguments().get(0) : apply(Op.NEG, this);
    }

    public Real abs() {
        return apply(Op.ABS, this);
    }

    public Real sqrt() {
        return apply(Op.SQRT, this);
    }

    public Real min(Real b) {
        return apply(Op.MIN, this, b);
    }

    public Real max(Real b) {
        return apply(Op.MAX, this, b);
    }

    public Real add(double b) {
        return add(of(b));
    }

    public Real mul(double b) {
        return mul(of(b));
    }

    public Real square() {
        return mul(this);
    }

    public Real positivePart() {
        return max(ZERO);
    }

    /** One over a number that is not negative; huge but finite at zero. */
    public Real inverse() {
        return ONE.div(max(of(1e-30)));
    }

    public Condition below(Real b) {
        return new Condition(this, b);
    }

    public Condition above(double b) {
        return new Condition(of(b), this);
    }

    public Op op() {
        return key.op;
    }

    public List<Real> arguments() {
        return key.arguments;
    }

    /** The value of a constant. */
    public double value() {
        return detail(Double.class);
    }

    /** A load's {@link Cell}, or the {@link Domain} of entries that a sum runs over. */
    public <T> T detail(Class<T> type) {
        return type.cast(key.detail);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Real real && op() == Op.CONSTANT && key.equals(real.key));
    }

    @Override
    public int hashCode() {
        return op() == Op.CONSTANT ? Double.hashCode(value()) : System.identityHashCode(this);
    }

    /** The comparison {@code low < high}. Formulas have no branches: both alternatives are computed. */
    public record Condition(Real low, Real high) {
        public Real select(Real yes, Real no) {
            return yes.equals(no) ? yes : apply(Op.SELECT, low, high, yes, no);
        }

        public Vec3 select(Vec3 yes, Vec3 no) {
            return Vec3.of(select(yes.values(), no.values()));
        }

        public List<Real> select(List<Real> yes, List<Real> no) {
            return list(yes.size(), i -> select(yes.get(i), no.get(i)));
        }

        /** One where it holds, else zero. */
        public Real flag() {
            return select(ONE, ZERO);
        }
    }
}
