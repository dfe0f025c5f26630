package org.muslin.validation;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.mesh.Geometry;
import org.muslin.mesh.Mesh;
import org.muslin.mesh.Solids;
import org.muslin.scene.Body;
import org.muslin.scene.Cloth;
import org.muslin.scene.Scene;

/** Bodies of triangles that are smaller than a cell of the cloth on them. Each has its top at z = 0. */
final class MeshBodies {
    /** In m. */
    private static final double SIDE = 0.05;

    private static final double WIRE = 0.001;

    private MeshBodies() {}

    static List<Case> cases() {
        Mesh cube = Solids.box(new Vector3d(SIDE)).weld();
        Body wire = Body.mesh("wire", Solids.cylinder(WIRE / 2, 2).weld())
                .rotation(90, 0, 0)
                .position(0, 0, -WIRE / 2);
        Body corner = Body.mesh("corner", cube)
                .rotation(45, -Math.toDegrees(Math.atan(Math.sqrt(0.5))), 0)
                .position(0, 0, -SIDE * Math.sqrt(3) / 2);
        return List.of(
                new Case("tunnel/mesh/wire", true, bench -> Tunnelling.hurl(bench, "cotton", wire)),
                new Case("tunnel/mesh/corner", true, bench -> Tunnelling.hurl(bench, "cotton", corner)),
                new Case("tunnel/mesh/drape", true, bench -> drape(bench, cube)));
    }

    /** The cube's corners lie inside the cloth's triangles, which are wider than its side. */
    private static void drape(Bench bench, Mesh cube) {
        Cloth cloth = Cloth.of(Bench.SHEET, Mesh.grid(0.3, 0.3, 6, 6)).position(0.002, -0.003, 0.01);
        Body body = Body.mesh("cube", cube).rotation(0, 0, 25).position(0, 0, -SIDE / 2);
        Take.run(bench, Scene.empty().add(cloth).add(body), take -> {
            take.until(1);
            Tunnelling.Surface sheet = new Tunnelling.Surface(take.simulation.cloth(Bench.SHEET));
            double[] xyz = body.vertices(0);
            int covered = 0;
            for (int v = 0; v < cube.vertexCount(); v++) {
                Vector3dc corner = Geometry.point(xyz, v);
                if (corner.z() > -SIDE / 2 && sheet.crossings(corner, new Vector3d(0, 0, 1).add(corner)) > 0) {
                    covered++;
                }
            }
            bench.report(Reading.of("top corners under the cloth", covered, "").exactly(4));
        });
    }
}
