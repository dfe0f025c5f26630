package org.muslin.model;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.muslin.material.Material;
import org.muslin.material.Stiffness;

/** A triangle at rest: the maps from its sides' stretches and bends to strain and curvature along warp and weft. */
public final class RestTriangle {
    private final Material material;
    private final Vector3d[] sides = new Vector3d[3];
    private final Vector3d normal;
    private final double area;
    /** To the tensor (warp, weft, twice the shear). */
    private final Matrix3d strain = new Matrix3d();

    private final Matrix3d curvature = new Matrix3d();
    /** Along warp and weft, in m. */
    private final double[] extents = new double[2];

    public RestTriangle(Model model, int triangle) {
        material = model.material(model.vertex(triangle, 0));
        for (int k = 0; k < 3; k++) sides[k] = model.side(triangle, k);
        normal = sides[0].cross(sides[1], new Vector3d());
        area = normal.length() / 2;
        normal.normalize();
        Vector3d warp = model.warp(triangle);
        Vector3d weft = normal.cross(warp, new Vector3d());
        for (int k = 0; k < 3; k++) {
            double x = sides[k].dot(warp);
            double y = sides[k].dot(weft);
            double scale = 1 / (area * sides[k].length());
            extents[0] = Math.max(extents[0], Math.abs(x));
            extents[1] = Math.max(extents[1], Math.abs(y));
            strain.setRow(k, x * x, y * y, x * y);
            curvature.setColumn(k, scale * y * y, scale * x * x, -2 * scale * x * y);
        }
        strain.invert();
    }

    double area() {
        return area;
    }

    Matrix3dc strain() {
        return strain;
    }

    Matrix3dc curvature() {
        return curvature;
    }

    private static Matrix3d matrix(Stiffness s) {
        return new Matrix3d(s.warp(), s.coupling(), 0, s.coupling(), s.weft(), 0, 0, 0, s.shear());
    }

    /** A row for each mode: the map from the stretches to three numbers whose squares sum to twice the taut energy. */
    Matrix3d modes() {
        return root().mul(strain).scale(Math.sqrt(area));
    }

    /** The membrane's stiffness is this matrix's transpose times itself. */
    private Matrix3d root() {
        Stiffness law = material.membrane();
        double warp = Math.sqrt(law.warp());
        double coupled = law.coupling() / warp;
        double weft = Math.sqrt(law.weft() - coupled * coupled);
        return new Matrix3d(warp, 0, 0, coupled, weft, 0, 0, 0, Math.sqrt(law.shear()));
    }

    /** The warp (0) or the weft (1), in the units of its mode. */
    Yarn mode(int direction) {
        Yarn yarn = yarn(direction);
        return new Yarn(
                yarn.slack(),
                yarn.crowding() / Math.sqrt(area * material.membrane().along(direction)));
    }

    private Yarn yarn(int direction) {
        return Yarn.of(material, direction, extents[direction]);
    }

    /** The energy's second derivative by the three bends. */
    Matrix3d bending() {
        return curvature
                .transpose(new Matrix3d())
                .mul(matrix(material.bending()))
                .mul(curvature)
                .scale(area);
    }

    /** In J. */
    double energy(Vector3d stretches, Vector3d bends) {
        Vector3d e = strain.transform(stretches, new Vector3d());
        Vector3d taut = root().transform(e.set(yarn(0).stored(e.x), yarn(1).stored(e.y), e.z));
        return (area * taut.lengthSquared()
                        + bending().transform(bends, new Vector3d()).dot(bends))
                / 2;
    }

    /** The cosine and the sine of a director's angle from the normal, toward the outside of its side. */
    double cos(Vector3d director) {
        return director.dot(normal);
    }

    double sin(int side, Vector3d director) {
        return director.dot(sides[side].cross(normal, new Vector3d())) / sides[side].length();
    }

    Vector3d squaredLengths() {
        return new Vector3d(sides[0].lengthSquared(), sides[1].lengthSquared(), sides[2].lengthSquared());
    }

    /** The shear modulus's stiffness against a corner's move, in N/m. */
    double shearAt(int corner) {
        return material.membrane().shear() * sides[corner].lengthSquared() / (4 * area);
    }

    /** The stiffness of {@link #bending} against a corner's move along the normal, in N/m. */
    double bendingAt(Matrix3d bending, int corner) {
        Vector3d slopes = new Vector3d();
        for (int k = 0; k < 3; k++)
            slopes.setComponent(k, sides[k].dot(sides[corner]) / (2 * area * sides[k].length()));
        return bending.transform(slopes, new Vector3d()).dot(slopes);
    }

    /** The greatest stretch in any direction, as a share of the rest length. */
    public double peakStrain(Vector3d stretches) {
        Vector3d green = strain.transform(stretches, new Vector3d());
        double major = (green.x + green.y + Math.hypot(green.x - green.y, green.z)) / 2;
        return Math.sqrt(Math.max(0, 1 + 2 * major)) - 1;
    }

    /** The same along the warp or the weft. */
    public double peakYarnStrain(Vector3d stretches) {
        Vector3d green = strain.transform(stretches, new Vector3d());
        return Math.sqrt(Math.max(0, 1 + 2 * Math.max(green.x, green.y))) - 1;
    }

    /**
     * The von Mises stress, in Pa, on the worse face of a uniform sheet that carries these forces and moments, but no
     * more than the yield stress after that plastic strain.
     */
    public double peakStress(Vector3d stretches, Vector3d bends, double plasticStrain) {
        double thickness = material.thickness();
        Vector3d e = strain.transform(stretches, new Vector3d());
        Vector3d force = matrix(material.membrane()).transform(e.set(yarn(0).carried(e.x), yarn(1).carried(e.y), e.z));
        Vector3d moment = matrix(material.bending()).mul(curvature).transform(bends, new Vector3d());
        double peak = 0;
        for (int face = -1; face <= 1; face += 2) {
            Vector3d s = force.fma(face * 6 / thickness, moment, new Vector3d()).div(thickness);
            peak = Math.max(peak, Math.sqrt(s.x * s.x - s.x * s.y + s.y * s.y + 3 * s.z * s.z));
        }
        double most = YieldTables.yielding(material)
                .map(solid -> solid.yieldStress().orElseThrow() + solid.hardening() * plasticStrain)
                .orElse(peak);
        return Math.min(peak, most);
    }
}
