package org.muslin.formulas.physics;

import java.util.List;
import java.util.stream.Stream;
import org.muslin.formulas.algebra.Real;
import org.muslin.formulas.algebra.Reals;
import org.muslin.formulas.algebra.Sym;
import org.muslin.formulas.algebra.Vec3;

/**
 * A shell element's positive semi-definite Hessian, kept in factors. It acts on differences and strains, never through
 * summed blocks, whose rounding would give a rigid motion of steel more stiffness than its mass does.
 */
public record ShellTangent(
        Vec3 edge0, Vec3 edge1, Vec3 normal, Vec3 tensions, Vec3 slopes1, Vec3 slopes2, Sym membrane, Sym bending)
        implements Reals {
    public static final int WIDTH = 30;

    /** The force at each corner and the moment at each side that hold a displacement. */
    public record Reaction(List<Vec3> forces, List<Real> moments) {}

    /** Each sign is 1 where the mesh's edge runs with the side and -1 where it runs against it. */
    public static ShellTangent of(ShellElement element, List<Real> signs) {
        Sym bending = element.bendingStiffness();
        return new ShellTangent(
                element.edge(0),
                element.edge(1),
                element.normal(),
                Vec3.of(element.positiveTensions()),
                Vec3.of(Real.list(3, k -> element.slopes(1).get(k).mul(signs.get(k)))),
                Vec3.of(Real.list(3, k -> element.slopes(2).get(k).mul(signs.get(k)))),
                element.membraneStiffness(),
                Sym.of(
                        3,
                        (j, k) -> j.equals(k)
                                ? bending.get(j, k)
                                : bending.get(j, k).mul(signs.get(j).mul(signs.get(k)))));
    }

    public static ShellTangent of(List<Real> values) {
        List<Vec3> v = Vec3.list(6, i -> Vec3.of(values.subList(3 * i, 3 * i + 3)));
        Sym membrane = new Sym(values.subList(18, 24));
        Sym bending = new Sym(values.subList(24, WIDTH));
        return new ShellTangent(v.get(0), v.get(1), v.get(2), v.get(3), v.get(4), v.get(5), membrane, bending);
    }

    @Override
    public List<Real> values() {
        return Stream.<Reals>of(edge0, edge1, normal, tensions, slopes1, slopes2, membrane, bending)
                .flatMap(part -> part.values().stream())
                .toList();
    }

    /** The same, with the geometric stiffness of other tensions. */
    public ShellTangent under(Vec3 otherTensions) {
        return new ShellTangent(edge0, edge1, normal, otherTensions, slopes1, slopes2, membrane, bending);
    }

    /** The Hessian times the corners' moves and the directors' turns. */
    public Reaction apply(List<Vec3> moves, List<Real> turns) {
        List<Vec3> edges = List.of(edge0, edge1, edge0.add(edge1).neg());
        List<Vec3> slides = Vec3.list(3, k -> moves.get((k + 2) % 3).sub(moves.get((k + 1) % 3)));
        List<Real> stress = membrane.mul(Real.list(3, k -> edges.get(k).dot(slides.get(k))));
        List<Vec3> pulls =
                Vec3.list(3, k -> edges.get(k).fma(stress.get(k), slides.get(k).mul(tensions.get(k))));

        Real lift1 = normal.dot(slides.get(2));
        Real lift2 = normal.dot(slides.get(1)).neg();
        Vec3 moments = bending.mul(slopes1.fma(lift1, slopes2.fma(lift2, Vec3.of(turns))));
        Vec3 force1 = normal.fma(slopes1.dot(moments), pulls.get(2).sub(pulls.get(0)));
        Vec3 force2 = normal.fma(slopes2.dot(moments), pulls.get(0).sub(pulls.get(1)));
        return new Reaction(List.of(force1.add(force2).neg(), force1, force2), moments.values());
    }
}
