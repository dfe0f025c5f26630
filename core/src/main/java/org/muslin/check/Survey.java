package org.muslin.check;

import java.util.List;
import org.muslin.check.Finding.Kind;
import org.muslin.input.Words;
import org.muslin.material.Material;
import org.muslin.material.Stiffness;
import org.muslin.mesh.Bounds;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Topology;
import org.muslin.scene.Cloth;

/** One cloth's measurements at the start, which its checks share, and the list that they add to. */
final class Survey {
    final Cloth cloth;
    final Material material;
    final double[] xyz;
    final int[] triangles;
    final Bounds bounds;
    final double area;

    /** In m: the side of a square of two average triangles. */
    final double cell;

    private final int soundCount;
    private final List<Finding> findings;

    Survey(Cloth cloth, List<Finding> findings) {
        this.cloth = cloth;
        this.findings = findings;
        material = cloth.material();
        xyz = cloth.startPositions();
        triangles = cloth.mesh().triangles();
        bounds = Bounds.of(xyz);
        int[] sound = cloth.soundTriangles();
        soundCount = sound.length;
        area = Geometry.area(cloth.restPositions(), Topology.select(triangles, sound));
        cell = Math.sqrt(2 * area / Math.max(1, soundCount));
    }

    /** The words follow the cloth's name. */
    void add(Kind kind, String words) {
        findings.add(new Finding(kind, cloth.name(), "Cloth " + Words.quote(cloth.name()) + " " + words));
    }

    void describe() {
        add(
                Kind.DERIVED,
                "has " + cloth.mesh().vertexCount() + " vertices and "
                        + cloth.mesh().triangleCount() + " triangles, with cells of " + Words.length(cell) + ".");
        add(Kind.DERIVED, "starts within " + span() + ".");
        add(
                Kind.DERIVED,
                "has an area of " + Words.number(area) + " m2 and a mass of "
                        + Words.number(area * material.arealDensity()) + " kg, and is "
                        + Words.length(material.thickness()) + " thick.");
        add(
                Kind.DERIVED,
                "has stretch " + yarns(material.membrane()) + " N/m, shear "
                        + Words.number(material.membrane().shear()) + " N/m, bending " + yarns(material.bending())
                        + " N m, and a bending length of " + Words.length(material.bendingLength()) + ".");
        add(Kind.DERIVED, "has its warp " + cloth.warpRule() + ".");
        idleParts();
    }

    String span() {
        return "[" + Words.vector(bounds.min()) + ", " + Words.vector(bounds.max()) + "]";
    }

    private static String yarns(Stiffness stiffness) {
        return "[" + Words.number(stiffness.warp()) + ", " + Words.number(stiffness.weft()) + "]";
    }

    private void idleParts() {
        cloth.mesh()
                .repairs()
                .ifPresent(repairs -> add(
                        Kind.WARNING,
                        "was repaired for the simulation: " + repairs
                                + ". The output keeps the file's vertices and faces."));
        int flat = triangles.length / 3 - soundCount;
        if (flat > 0) {
            add(
                    Kind.WARNING,
                    "has " + flat + " triangles without area, which hold nothing together. If they join doubled"
                            + " vertices, add weld: true to its mesh.");
        }
    }
}
