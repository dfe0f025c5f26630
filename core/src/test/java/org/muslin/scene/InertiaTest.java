package org.muslin.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.mesh.Mesh;

class InertiaTest {
    @Test
    void aRoundShapeHasTheInertiaOfItsTessellation() {
        for (Shape shape : List.of(new Shape.Sphere(2), new Shape.Cylinder(1, 3), new Shape.Capsule(1, 3))) {
            Inertia exact = Inertia.of(shape);
            Inertia summed = Inertia.of(new Shape.Surface(shape.mesh()));
            assertThat(summed.volume()).isCloseTo(exact.volume(), withinPercentage(0.5));
            assertThat(summed.area()).isCloseTo(exact.area(), withinPercentage(0.5));
            assertThat(summed.tensor().m00()).isCloseTo(exact.tensor().m00(), withinPercentage(0.5));
            assertThat(summed.tensor().m22()).isCloseTo(exact.tensor().m22(), withinPercentage(0.5));
        }
    }

    @Test
    void aBoxFarFromItsOriginWithMixedWindingIsStillThatBox() {
        Mesh box = new Shape.Box(new Vector3d(1, 2, 3)).mesh();
        double[] xyz = box.positions();
        for (int i = 0; i < xyz.length; i += 3) xyz[i] += 100;
        int[] triangles = box.triangles();
        for (int t = 0; t < triangles.length; t += 9) {
            int first = triangles[t];
            triangles[t] = triangles[t + 1];
            triangles[t + 1] = first;
        }
        Inertia inertia = Inertia.of(new Shape.Surface(Mesh.of(xyz, triangles)));
        assertThat(inertia.volume()).isCloseTo(6, withinPercentage(1e-9));
        assertThat(inertia.centre().distance(100, 0, 0)).isLessThan(1e-12);
        assertThat(inertia.tensor().equals(new Matrix3d().scaling(13, 10, 5).scale(1.0 / 12), 1e-12))
                .isTrue();
    }

    @Test
    void aMaterialFillsASolidAndIsASheetOnAnOpenMesh() {
        assertThat(Body.box("b", 0.1, 0.1, 0.1).material("steel").mass()).isCloseTo(7.85, withinPercentage(1e-9));
        assertThat(Body.mesh("b", Mesh.grid(1, 2, 3, 3)).material("steel").mass())
                .isCloseTo(7850 * 2 * 0.0005, withinPercentage(1e-9));
    }

    @Test
    void aPairTakesTheSofterContactWithItsDamping() {
        Scene scene = Scene.empty();
        Body ball = Body.sphere("ball", 1).mass(2).contact(Contact.DEFAULT.stiffness(800));
        Body floor = Body.plane("floor");
        assertThat(ContactLaw.between(scene, ball, floor).damping()).isEqualTo(2 * Math.sqrt(800 * 2));
        ContactLaw law = ContactLaw.between(
                scene,
                ball.contact(Contact.DEFAULT.stiffness(800).damping(1)),
                floor.contact(new Contact(0.1).stiffness(200).dampingRatio(0.5)));
        assertThat(law).isEqualTo(new ContactLaw(Math.sqrt(0.4 * 0.1), 0, 200, 20, 2));
    }
}
