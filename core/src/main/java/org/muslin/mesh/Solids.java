package org.muslin.mesh;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3dc;

/**
 * Centred solids for output and drawing, facing outward. Contact uses the exact shapes. Vertices are doubled along a
 * sharp edge, so that it stays sharp under smooth shading.
 */
public final class Solids {
    /** Around the axis. A facet then lies within 0.12 % of the radius of the true surface. */
    private static final int SEGMENTS = 64;

    private final DoubleStream.Builder positions = DoubleStream.builder();
    private final IntStream.Builder triangles = IntStream.builder();
    private int count;

    private Solids() {}

    public static Mesh box(Vector3dc size) {
        Solids box = new Solids();
        for (int face = 0; face < 6; face++) {
            int axis = face / 2;
            int side = face % 2 == 0 ? 1 : -1;
            int first = box.count;
            for (int corner = 0; corner < 4; corner++) {
                double[] sign = new double[3];
                sign[axis] = side;
                sign[(axis + 1) % 3] = corner == 1 || corner == 2 ? side : -side;
                sign[(axis + 2) % 3] = corner >= 2 ? 1 : -1;
                box.vertex(sign[0] * size.x() / 2, sign[1] * size.y() / 2, sign[2] * size.z() / 2);
            }
            box.triangles.add(first).add(first + 1).add(first + 2);
            box.triangles.add(first).add(first + 2).add(first + 3);
        }
        return box.mesh();
    }

    public static Mesh cylinder(double radius, double length) {
        Solids cylinder = new Solids();
        cylinder.revolve(0, -length / 2, radius, -length / 2);
        cylinder.revolve(radius, -length / 2, radius, length / 2);
        cylinder.revolve(radius, length / 2, 0, length / 2);
        return cylinder.mesh();
    }

    /** A sphere is a capsule of length 0. */
    public static Mesh capsule(double radius, double length) {
        int quarter = SEGMENTS / 4;
        DoubleStream.Builder profile = DoubleStream.builder();
        for (int side = -1; side <= 1; side += 2) {
            for (int i = side > 0 && length == 0 ? 1 : 0; i <= quarter; i++) {
                double fromPole = Math.PI / 2 * (side < 0 ? i : quarter - i) / quarter;
                profile.add(radius * StrictMath.sin(fromPole));
                profile.add(side * (length / 2 + radius * StrictMath.cos(fromPole)));
            }
        }
        Solids capsule = new Solids();
        capsule.revolve(profile.build().toArray());
        return capsule.mesh();
    }

    /** A smooth surface about z through pairs of radius and height, from the bottom up. Radius 0 is one vertex. */
    private void revolve(double... profile) {
        int below = -1;
        int belowSize = 0;
        for (int p = 0; p < profile.length; p += 2) {
            int ring = count;
            int size = profile[p] == 0 ? 1 : SEGMENTS;
            for (int i = 0; i < size; i++) {
                double angle = 2 * Math.PI * i / SEGMENTS;
                vertex(profile[p] * StrictMath.cos(angle), profile[p] * StrictMath.sin(angle), profile[p + 1]);
            }
            for (int i = 0; p > 0 && i < SEGMENTS; i++) {
                if (belowSize > 1) {
                    triangles.add(below + i).add(below + (i + 1) % SEGMENTS).add(ring + (i + 1) % size);
                }
                if (size > 1) {
                    triangles
                            .add(below + i % belowSize)
                            .add(ring + (i + 1) % SEGMENTS)
                            .add(ring + i);
                }
            }
            below = ring;
            belowSize = size;
        }
    }

    private void vertex(double x, double y, double z) {
        positions.add(x).add(y).add(z);
        count++;
    }

    private Mesh mesh() {
        return Mesh.of(positions.build().toArray(), triangles.build().toArray());
    }
}
