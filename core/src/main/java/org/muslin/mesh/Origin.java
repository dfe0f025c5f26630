package org.muslin.mesh;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.muslin.input.InputException;

/** How a mesh was cut, scaled and turned from its source, so that other shapes of that source can follow suit. */
final class Origin {
    private final int sourceCount;
    private final int[] sourceOfWritten;
    private final Matrix3dc map;

    Origin(int vertexCount) {
        this(vertexCount, IntStream.range(0, vertexCount).toArray(), new Matrix3d());
    }

    private Origin(int sourceCount, int[] sourceOfWritten, Matrix3dc map) {
        this.sourceCount = sourceCount;
        this.sourceOfWritten = sourceOfWritten;
        this.map = map;
    }

    Origin then(Matrix3dc next) {
        return new Origin(sourceCount, sourceOfWritten, next.mul(map, new Matrix3d()));
    }

    Origin keeping(IntStream written) {
        return new Origin(sourceCount, written.map(w -> sourceOfWritten[w]).toArray(), map);
    }

    /** Another shape may have all of the source's vertices, or just those that were kept. */
    void requireCount(String what, long count) {
        if (count != sourceCount && count != sourceOfWritten.length) {
            throw new InputException(what + " has " + count + " vertices, but the mesh has " + sourceCount
                    + (sourceCount == sourceOfWritten.length ? "" : ", and its group " + sourceOfWritten.length)
                    + ". Export both with the same vertices in the same order.");
        }
    }

    /** Where welding joined several vertices, the first of them counts. */
    double[] conform(String what, double[] source, Mesh mesh) {
        requireCount(what, source.length / 3);
        if (!Arrays.stream(source).allMatch(Double::isFinite)) {
            throw new InputException(what + " has a position that is not finite.");
        }
        boolean whole = source.length == 3 * sourceCount;
        double[] xyz = new double[3 * mesh.vertexCount()];
        for (int written = sourceOfWritten.length - 1; written >= 0; written--) {
            int from = whole ? sourceOfWritten[written] : written;
            Geometry.put(
                    xyz,
                    mesh.vertexOfWritten(written),
                    Geometry.point(source, from).mul(map));
        }
        return xyz;
    }
}
