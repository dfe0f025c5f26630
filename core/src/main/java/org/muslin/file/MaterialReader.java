package org.muslin.file;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.muslin.material.Fabric;
import org.muslin.material.Material;
import org.muslin.material.Solid;

/** Reads a material: a library name, a library material with changes, a solid, or a fabric. */
final class MaterialReader {
    private static final String[] SOLID_KEYS = {"density", "young", "poisson", "yield", "hardening", "elastic"};
    private static final String[] FABRIC_KEYS = {"areal_density", "stretch", "shear", "bending", "bending_length"};

    private MaterialReader() {}

    static Material read(Value value) {
        if (value.isScalar()) {
            return Material.named(value.text());
        }
        Section keys = value.section();
        Optional<Material> base = keys.find("base").map(name -> name.build(() -> Material.named(name.text())));
        boolean isSolid = base.map(Solid.class::isInstance).orElse(keys.has("young") || !isFabric(keys));
        Material material = keys.build(
                () -> isSolid ? solid(keys, base.map(Solid.class::cast)) : fabric(keys, base.map(Fabric.class::cast)));
        material = keys.apply(material, "damping", (m, v) -> m.damping(v.number()));
        return keys.apply(material, "max_strain", (m, v) -> m.maxStrain(v.number()));
    }

    private static boolean isFabric(Section keys) {
        return List.of(FABRIC_KEYS).stream().anyMatch(keys::has);
    }

    private static Material solid(Section keys, Optional<Solid> base) {
        keys.forbid("is for fabrics, and this is a solid: thickness, " + String.join(", ", SOLID_KEYS), FABRIC_KEYS);
        Solid solid = Material.solid(
                pick(keys, "thickness", Value::number, base.map(Solid::thickness)),
                pick(keys, "density", Value::number, base.map(Solid::density)),
                pick(keys, "young", Value::number, base.map(Solid::young)),
                pick(keys, "poisson", Value::number, base.map(Solid::poisson)));
        OptionalDouble inherited = base.map(Solid::yieldStress).orElse(OptionalDouble.empty());
        if (!keys.has("yield") && inherited.isPresent()) solid = solid.yieldStress(inherited.getAsDouble());
        solid = keys.apply(solid, "yield", (s, v) -> s.yieldStress(v.number()));
        solid = keys.apply(solid, "hardening", (s, v) -> s.hardening(v.number()));
        return keys.apply(solid, "elastic", (s, v) -> v.flag() ? s.elastic() : s);
    }

    private static Material fabric(Section keys, Optional<Fabric> base) {
        keys.forbid("is for solids, and this is a fabric: thickness, " + String.join(", ", FABRIC_KEYS), SOLID_KEYS);
        boolean byLength = keys.has("bending_length");
        if (byLength) keys.forbid("and bending_length both say how stiffly it bends. Remove one of the two", "bending");
        Fabric fabric = Material.fabric(
                pick(keys, "thickness", Value::number, base.map(Fabric::thickness)),
                pick(keys, "areal_density", Value::number, base.map(Fabric::arealDensity)),
                pick(keys, "stretch", MaterialReader::yarns, base.map(Fabric::stretch)),
                pick(keys, "shear", Value::number, base.map(Fabric::shear)),
                byLength
                        ? new Fabric.Yarns(1, 1)
                        : pick(keys, "bending", MaterialReader::yarns, base.map(Fabric::bend)));
        return keys.apply(fabric, "bending_length", (f, v) -> f.bendingLength(yarns(v).warp(), yarns(v).weft()));
    }

    private static <T> T pick(Section keys, String key, Function<Value, T> read, Optional<T> inherited) {
        return keys.has(key) || inherited.isEmpty() ? read.apply(keys.get(key)) : inherited.get();
    }

    /** One number stands for both directions. */
    private static Fabric.Yarns yarns(Value value) {
        List<Double> pair = value.isScalar() ? List.of(value.number(), value.number()) : value.list(2, Value::number);
        return new Fabric.Yarns(pair.get(0), pair.get(1));
    }
}
