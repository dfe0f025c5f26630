package org.muslin.model;

import org.muslin.material.Fabric;
import org.muslin.material.Material;
import org.muslin.material.Stiffness;

/**
 * How one triangle's warp or weft gives way in compression, where its force is {@code slack e (1 + (crowding e)^2)}
 * of the taut yarn's at a strain of one.
 */
record Yarn(double slack, double crowding) {
    /**
     * The stiffness in compression, in units of bending stiffness over the cell squared. A cell that bends by half a
     * radian shortens its chord by 1 %, which then adds under 2 % to the energy of the bend.
     */
    private static final double SLACK = 30;

    /** The strain at which that stiffness has doubled, so that cloth buckles where it can and does not shrink. */
    private static final double CROWDED = 0.02;

    /** Between these ratios of shear to stretch a weave becomes a sheet, such as paper, which carries compression. */
    private static final double WOVEN = 0.1;

    private static final double SHEET = 0.3;

    /** The warp (0) or the weft (1) of a triangle that is so many metres long in its direction. */
    static Yarn of(Material material, int direction, double length) {
        if (!(material instanceof Fabric)) return new Yarn(1, 0);
        Stiffness stretch = material.membrane();
        double soft = SLACK * material.bending().along(direction) / (length * length * stretch.along(direction));
        double ratio = stretch.shear() / Math.sqrt(stretch.warp() * stretch.weft());
        double woven = Math.max(0, Math.min(1, (SHEET - ratio) / (SHEET - WOVEN)));
        double slack = StrictMath.pow(Math.min(1, soft), woven);
        return new Yarn(slack, (1 - slack) / CROWDED);
    }

    /** The strain at which a linear yarn would have the same force. */
    double carried(double strain) {
        return strain > 0 ? strain : slack * strain * (1 + Math.pow(crowding * strain, 2));
    }

    /** The same for the energy. */
    double stored(double strain) {
        return strain > 0 ? strain : strain * Math.sqrt(slack * (1 + Math.pow(crowding * strain, 2) / 2));
    }
}
