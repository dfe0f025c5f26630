package org.muslin.check;

import java.util.Optional;
import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.scene.Scene;

/** Spots values that were probably typed in other units than SI. Each limit lies beyond ordinary real things. */
final class Units {
    /** In m. A modelling tool's units are arbitrary, so a file is doubted sooner than a typed size. */
    private static final double LARGEST_MESH = 4;

    private static final double LARGEST_SHEET = 25;
    private static final double SMALLEST_SHEET = 0.003;

    /** In m: the scale that is suggested is the first that brings a mesh under a long gown's size. */
    private static final double GARMENT = 2;

    private static final double[] SCALES = {0.1, 0.01, 0.001};
    private static final String[] SCALE_UNITS = {"decimetres", "centimetres", "millimetres"};

    /** In m, and as a share of the sheet's size. */
    private static final double THICKEST = 0.04;

    private static final double THICKEST_SHARE = 0.25;

    /** In kg/m3, under the lightest foams. Most solids have less than this in g/cm3. */
    private static final double LEAST_DENSITY = 10;

    /** In m/s. Sound runs at 30 m/s even in rubber, and at under 7 m/s if a modulus in MPa is read as Pa. */
    private static final double SLOWEST_SOUND = 10;

    /** In kg/m2. The lightest fabrics have this in g/m2. */
    private static final double HEAVIEST_FABRIC = 10;

    /** A sheet with all its yarn at its two faces has bending = stretch t^2 / 4. This is 100 times that. */
    private static final double STIFFEST_SECTION = 25;

    /** In m/s2: five times Earth's. */
    private static final double STRONGEST_GRAVITY = 50;

    private Units() {}

    static void check(Survey survey) {
        size(survey);
        Material material = survey.material;
        double thickness = material.thickness();
        if (thickness > Math.min(THICKEST, THICKEST_SHARE * survey.bounds.longestSide())) {
            doubt(survey, "is " + Words.length(thickness) + " thick", "thickness", "m", "mm", thickness / 1000);
        }
        if (material instanceof Solid solid) {
            double density = solid.density();
            if (density < LEAST_DENSITY) {
                doubt(survey, "is lighter than foam", "density", "kg/m3", "g/cm3", density * 1000);
            }
            if (solid.young() < density * SLOWEST_SOUND * SLOWEST_SOUND) {
                boolean giga = solid.young() < 1000;
                double meant = solid.young() * (giga ? 1e9 : 1e6);
                doubt(survey, "is as soft as jelly", "young", "Pa", giga ? "GPa" : "MPa", meant);
            }
            return;
        }
        double weight = material.arealDensity();
        if (weight >= HEAVIEST_FABRIC) {
            doubt(survey, "is heavier than carpet", "areal_density", "kg/m2", "g/m2", weight / 1000);
        }
        double bending = material.bending().warp();
        if (bending > STIFFEST_SECTION * material.membrane().warp() * thickness * thickness) {
            doubt(survey, "is too stiff in bending for its thickness", "bending", "N m", "uN m", bending / 1e6);
        }
    }

    static Optional<String> gravity(Scene scene) {
        double gravity = scene.gravity().length();
        return gravity > STRONGEST_GRAVITY
                ? Optional.of("Gravity is " + Words.number(gravity) + " m/s2. Earth's is 9.81, and units are SI.")
                : Optional.empty();
    }

    private static void size(Survey survey) {
        double size = survey.bounds.longestSide();
        boolean fromFile = survey.cloth.mesh().file().isPresent();
        String across = "is " + Words.length(size) + " across. ";
        if (fromFile && size > LARGEST_MESH) {
            int unit = 0;
            while (unit < SCALES.length - 1 && size * SCALES[unit] > GARMENT) {
                unit++;
            }
            survey.add(
                    Kind.WARNING,
                    across + "If its mesh is in " + SCALE_UNITS[unit] + ", add scale: " + Words.number(SCALES[unit])
                            + "; for inches, 0.0254.");
        } else if (size > LARGEST_SHEET || size < SMALLEST_SHEET) {
            survey.add(Kind.WARNING, across + "Lengths are in metres: check its " + (fromFile ? "scale." : "size."));
        }
    }

    private static void doubt(Survey survey, String fact, String key, String unit, String guess, double meant) {
        survey.add(
                Kind.WARNING,
                fact + ". Its " + key + " is in " + unit + "; if you meant " + guess + ", write " + Words.number(meant)
                        + ".");
    }
}
