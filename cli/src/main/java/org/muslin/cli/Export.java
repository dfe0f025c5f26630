package org.muslin.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.muslin.export.Format;
import org.muslin.export.Glb;
import org.muslin.file.MeshFormat;
import org.muslin.input.InputException;

/** The words that name formats on the command line. */
enum Export {
    OBJ,
    PC2,
    GLB,
    PNG,
    MP4,
    NONE;

    /** A run writes PC2 unless it is told not to. */
    static List<Format> ofRun(Set<Export> words) {
        if (words.contains(NONE) && words.contains(PC2)) {
            throw new InputException("--export can't say both pc2 and none.");
        }
        List<Format> formats = new ArrayList<>(words.contains(NONE) ? List.of() : List.of(MeshFormat.PC2));
        formats.addAll(derived(words));
        return formats;
    }

    /** The formats that can be made from PC2 files, but for pictures. */
    static List<Format> derived(Set<Export> words) {
        List<Format> formats = new ArrayList<>();
        if (words.contains(OBJ)) {
            formats.add(MeshFormat.OBJ);
        }
        if (words.contains(GLB)) {
            formats.add(new Glb());
        }
        return formats;
    }
}
