package org.muslin.check;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.scene.Cloth;
import org.muslin.scene.Load;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;
import org.muslin.scene.Selection;

/** Finds pins and loads that hold nothing, and counts what the others hold. */
final class Holds {
    private Holds() {}

    static void check(Survey survey, Scene scene) {
        Cloth cloth = survey.cloth;
        BitSet pinned = new BitSet();
        for (int i = 0; i < cloth.pins().size(); i++) {
            Pin pin = cloth.pins().get(i);
            String label = pin.name().map(name -> "pin " + Words.quote(name)).orElse("pin " + (i + 1));
            Arrays.stream(count(survey, label, pin.selection())).forEach(pinned::set);
            pin.follow()
                    .map(scene::body)
                    .ifPresent(body -> survey.add(
                            Kind.DERIVED,
                            "has " + label + " carried by "
                                    + (body.deforms() ? "the nearest triangles of body " : "body ")
                                    + Words.quote(body.name()) + "."));
        }
        for (int i = 0; i < cloth.loads().size(); i++) {
            Load load = cloth.loads().get(i);
            int[] vertices = count(survey, "load " + (i + 1), load.selection());
            if (vertices.length > 0 && Arrays.stream(vertices).allMatch(pinned::get)) {
                survey.add(
                        Kind.NO_EFFECT,
                        "has load " + (i + 1) + " on pinned vertices only, where it moves nothing. Load others.");
            }
        }
    }

    private static int[] count(Survey survey, String label, Selection selection) {
        int[] vertices = survey.cloth.select(selection);
        if (vertices.length > 0) {
            String counted = vertices.length == 1 ? "1 vertex" : vertices.length + " vertices";
            survey.add(Kind.DERIVED, "has " + label + " on " + counted + ".");
        } else {
            survey.add(Kind.NO_EFFECT, "has " + label + ", which holds nothing. " + cure(survey, selection));
        }
        return vertices;
    }

    private static String cure(Survey survey, Selection selection) {
        if (!(selection instanceof Selection.Box box)) {
            return "List at least one vertex.";
        }
        Bounds bounds = new Bounds(box.min(), box.max());
        double miss = IntStream.range(0, survey.xyz.length / 3)
                .mapToDouble(v -> bounds.distance(Geometry.point(survey.xyz, v)))
                .min()
                .orElseThrow();
        return "Its box misses the nearest vertex by " + Words.length(miss) + ". Move or widen it: it is in scene"
                + " coordinates, where the cloth starts within " + survey.span() + ".";
    }
}
