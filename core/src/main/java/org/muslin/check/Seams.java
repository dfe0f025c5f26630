package org.muslin.check;

import java.util.List;
import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.scene.Scene;
import org.muslin.scene.Stitch;

/** Says how each cloth is sewn, since a mesh's loose edges are stitches without the scene's saying so. */
final class Seams {
    private Seams() {}

    static void check(Survey survey, Scene scene, List<Stitch> all) {
        int index = scene.indexOf(survey.cloth.name());
        List<Stitch> own = all.stream().filter(stitch -> stitch.holds(index)).toList();
        boolean named = scene.seams().stream()
                .anyMatch(seam -> List.of(seam.from(), seam.to()).contains(survey.cloth.name()));
        if (own.isEmpty()) {
            if (named) {
                survey.add(
                        Kind.NO_EFFECT,
                        "has a seam that joins nothing: its pairs are one vertex, neighbours, or in no face. Choose others.");
            }
            return;
        }
        double longest = own.stream().mapToDouble(Stitch::start).max().orElseThrow();
        String closing = own.stream().noneMatch(Stitch::open)
                ? ""
                : " They close in " + Words.number(scene.sewing().time()) + " s"
                        + (scene.sewing().weightless() ? ", and until then it is weightless." : ".");
        boolean loose = survey.cloth.sewsLooseEdges() && survey.cloth.mesh().looseEdges().length > 0;
        survey.add(
                Kind.DERIVED,
                "has " + (own.size() == 1 ? "1 stitch" : own.size() + " stitches")
                        + (loose ? ", its mesh's loose edges included," : "") + " of up to " + Words.length(longest)
                        + "." + closing);
    }
}
