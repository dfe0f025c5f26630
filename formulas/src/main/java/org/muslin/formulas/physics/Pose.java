package org.muslin.formulas.physics;

import java.util.List;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Vec3;

/** Where a body is: its centre in two floats, and its axes in the scene's frame. */
public record Pose(Vec3 high, Vec3 low, List<Vec3> axes) {
    public static final int WIDTH = 15;

    public static Pose of(List<Real> values) {
        List<Vec3> v = Vec3.list(5, i -> Vec3.of(values.subList(3 * i, 3 * i + 3)));
        return new Pose(v.get(0), v.get(1), v.subList(2, 5));
    }

    /** The point {@code anchor + offset} in the body's frame. */
    public Vec3 toBody(Vec3 anchor, Vec3 offset) {
        return directionToBody(anchor.sub(high).add(offset.sub(low)));
    }

    public Vec3 directionToBody(Vec3 direction) {
        return Vec3.of(Real.list(3, i -> axes.get(i).dot(direction)));
    }

    public Vec3 directionToScene(Vec3 direction) {
        return Vec3.blend(axes, direction.values());
    }

    /** How far a point of the body moves on the way to another pose; exactly zero if the poses are equal. */
    public Vec3 travel(Vec3 point, Pose to) {
        Vec3 turn = Vec3.blend(Vec3.list(3, i -> to.axes.get(i).sub(axes.get(i))), point.values());
        return to.high.sub(high).add(to.low.sub(low)).add(turn);
    }

    /** What the least turn that takes its z to another pose's adds to a direction in the scene. */
    public Vec3 swing(Vec3 direction, Pose to) {
        Vec3 axis = axes.get(2).cross(to.axes.get(2).sub(axes.get(2)));
        Vec3 once = axis.cross(direction);
        return axis.cross(once).fma(axes.get(2).dot(to.axes.get(2)).add(1).inverse(), once);
    }
}
