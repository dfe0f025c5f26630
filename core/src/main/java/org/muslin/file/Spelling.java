package org.muslin.file;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3dc;
import org.muslin.material.Fabric;
import org.muslin.material.Library;
import org.muslin.material.Material;
import org.muslin.material.Solid;
import org.muslin.scene.Air;

/** Values as a scene file has them, in the lists and maps that YAML is written from. */
final class Spelling {
    private Spelling() {}

    static List<Double> vector(Vector3dc vector) {
        return List.of(vector.x() + 0.0, vector.y() + 0.0, vector.z() + 0.0);
    }

    static Map<String, Object> air(Air air) {
        return keys("density", air.density(), "wind", vector(air.wind()));
    }

    /** Its name in the library, or else its values. */
    static Object material(Material material) {
        for (Library.Entry entry : Library.entries()) {
            if (entry.material().equals(material)) {
                return entry.name();
            }
        }
        Map<String, Object> keys = keys("thickness", material.thickness());
        if (material instanceof Solid solid) {
            keys.putAll(keys("density", solid.density(), "young", solid.young(), "poisson", solid.poisson()));
            solid.yieldStress().ifPresent(stress -> keys.putAll(keys("yield", stress, "hardening", solid.hardening())));
        } else if (material instanceof Fabric fabric) {
            keys.putAll(keys("areal_density", fabric.arealDensity(), "stretch", yarns(fabric.stretch())));
            keys.putAll(keys("shear", fabric.shear(), "bending", yarns(fabric.bend())));
        }
        keys.put("damping", material.damping());
        material.maxStrain().ifPresent(strain -> keys.put("max_strain", strain));
        return keys;
    }

    private static List<Double> yarns(Fabric.Yarns yarns) {
        return List.of(yarns.warp(), yarns.weft());
    }

    /** From keys and values in turn, in that order. */
    static Map<String, Object> keys(Object... pairs) {
        Map<String, Object> keys = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            keys.put((String) pairs[i], pairs[i + 1]);
        }
        return keys;
    }
}
