package org.muslin.convex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.muslin.scene.Shape;

class ManifoldTest {
    private final Random random = new Random(5);
    private final Manifold manifold = new Manifold();

    private Vector3d direction() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }

    private double size() {
        return Math.pow(10, -3 * random.nextDouble());
    }

    private Piece piece(int kind, Vector3d place) {
        Shape shape = switch (kind % 4) {
            case 0 -> new Shape.Sphere(size());
            case 1 -> new Shape.Capsule(size(), size());
            case 2 -> new Shape.Cylinder(size(), size());
            default -> new Shape.Box(new Vector3d(size(), size(), size()));
        };
        Hull hull = Hull.of(shape);
        hull.place(place, new Quaterniond().fromAxisAngleRad(direction(), 6 * random.nextDouble()));
        return hull.piece(0);
    }

    @Test
    void noDirectionPartsTwoPiecesFurtherThanTheirNormal() {
        for (int trial = 0; trial < 800; trial++) {
            Piece a = piece(trial, direction().mul(3.1));
            Piece b = piece(trial / 4, new Vector3d());
            manifold.guess(a, b, a.centre);
            double separation = manifold.refine(a, b);
            for (int i = 0; i < 30; i++) {
                Vector3d other = direction().mul(size()).add(manifold.normal).normalize();
                assertThat(manifold.separation(a, b, other)).isLessThan(separation + 1e-8);
            }
            manifold.clip(a, b);
            manifold.addClosest(a, b, separation);
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < manifold.count(); i++) least = Math.min(least, manifold.gap(i));
            assertThat(least).isCloseTo(separation, within(1e-6));
        }
    }

    @Test
    void aPlateThatHasSunkThroughAnotherKeepsItsSide() {
        Block plate = new Block(new Vector3d(0.1, 0.1, 0.001));
        Block shelf = new Block(new Vector3d(0.2, 0.2, 0.001));
        plate.place(new Vector3d(0, 0, -0.01), new Quaterniond().rotateZ(0.3));
        manifold.normal.set(0.01, 0, 1).normalize();
        assertThat(manifold.refine(plate, shelf)).isCloseTo(-0.011, within(1e-12));
        manifold.clip(plate, shelf);
        assertThat(manifold.count()).isEqualTo(4);
    }
}
