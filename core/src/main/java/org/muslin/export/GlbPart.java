package org.muslin.export;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.muslin.export.GlbLayout.View;
import org.muslin.mesh.Geometry;

/**
 * One figure in a GLB's binary chunk, in glTF's axes, where y is up. A rigid figure has a pose for each frame, and one
 * that deforms has a morph target, of positions and normals less those at the start.
 */
final class GlbPart {
    static final int XYZ = 3 * Float.BYTES;
    private static final int QUATERNION = 4 * Float.BYTES;
    private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G'};
    private static final byte[] JPEG = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF};

    final Figure figure;
    final Unwrapped mesh;
    final boolean rigid;
    final boolean deforms;
    /** Where its node starts. */
    final Vector3dc origin;
    /** Empty without a texture, or with one in a format that glTF doesn't take. */
    final String imageType;

    final View positions;
    final View normals;
    final View uvs;
    final View indices;
    final View image;
    final View targets;
    final View places;
    final View turns;

    /** The least and greatest xyz of the start and of each target. They wait on disk until the index wants them. */
    private final long bounds;

    private final int index;
    private final byte[] picture;
    private final int[] triangles;
    private final RigidPose pose;
    private final double[] startNormals;
    private final double[] normalsNow;
    private final ByteBuffer block;
    private final ByteBuffer box = Storage.block(2 * XYZ);

    GlbPart(Figure figure, int index, long frames, GlbLayout layout) throws IOException {
        this.figure = figure;
        this.index = index;
        mesh = new Unwrapped(figure.mesh(), true);
        rigid = figure.movement() == Figure.Movement.RIGID;
        deforms = figure.movement() == Figure.Movement.DEFORMING;
        pose = new RigidPose(figure.start);
        origin = deforms ? new Vector3d() : pose.pivot;
        triangles = figure.mesh().triangles();
        startNormals = new double[figure.start.length];
        normalsNow = new double[deforms ? figure.start.length : 0];
        Geometry.normals(figure.start, triangles, startNormals);
        Optional<Path> texture = figure.look().texture().filter(file -> mesh.uvs().length > 0);
        picture = texture.isPresent() ? Files.readAllBytes(texture.get()) : new byte[0];
        imageType = startsWith(PNG) ? "image/png" : startsWith(JPEG) ? "image/jpeg" : "";

        block = Storage.block(XYZ * mesh.vertexCount());
        positions = layout.vertices(block.capacity(), XYZ);
        normals = layout.vertices(block.capacity(), XYZ);
        uvs = layout.vertices((long) Float.BYTES * mesh.uvs().length, 2 * Float.BYTES);
        indices = layout.indices((long) Integer.BYTES * triangles.length);
        image = layout.data(imageType.isEmpty() ? 0 : picture.length);
        places = layout.data(rigid ? frames * XYZ : 0);
        turns = layout.data(rigid ? frames * QUATERNION : 0);
        bounds = layout.skip((deforms ? frames + 1 : 1) * box.capacity());
        targets = layout.vertices(deforms ? frames * 2 * block.capacity() : 0, XYZ);
    }

    private boolean startsWith(byte[] magic) {
        return Arrays.equals(magic, Arrays.copyOf(picture, magic.length));
    }

    /** Writes what doesn't change, in a binary chunk that starts at {@code base}. */
    void start(Storage file, long base) throws IOException {
        double[] centre = {origin.x(), origin.y(), origin.z()};
        file.write(less(figure.start, centre), base + positions.offset());
        file.write(box, base + bounds);
        file.write(less(startNormals, new double[3]), base + normals.offset());
        ByteBuffer uv = Storage.block((int) uvs.length());
        uv.asFloatBuffer().put(mesh.uvs());
        file.write(uv, base + uvs.offset());
        ByteBuffer corners = Storage.block((int) indices.length());
        corners.asIntBuffer().put(mesh.triangles());
        file.write(corners, base + indices.offset());
        if (!imageType.isEmpty()) {
            file.write(ByteBuffer.wrap(picture), base + image.offset());
        }
    }

    void add(Frame frame, long key, Storage file, long base) throws IOException {
        double[] xyz = frame.positions(index);
        if (deforms) {
            long target = base + targets.offset() + 2 * key * block.capacity();
            file.write(less(xyz, figure.start), target);
            file.write(box, base + bounds + (key + 1) * box.capacity());
            Geometry.normals(xyz, triangles, normalsNow);
            file.write(less(normalsNow, startNormals), target + block.capacity());
        } else if (rigid) {
            pose.follow(xyz);
            ByteBuffer place = upright(Storage.block(XYZ), pose.place.x, pose.place.y, pose.place.z);
            file.write(place, base + places.offset() + key * XYZ);
            ByteBuffer turn = upright(Storage.block(QUATERNION), pose.turn.x, pose.turn.y, pose.turn.z);
            file.write(turn.putFloat((float) pose.turn.w), base + turns.offset() + key * QUATERNION);
        }
    }

    /** Six floats: the bounds of a target, or of the start for -1. */
    ByteBuffer bounds(long key, Storage file, long base) throws IOException {
        return file.read(box, base + bounds + (key + 1) * box.capacity());
    }

    /** Fills the block with each vertex's xyz less another's, or less one xyz for all, and the box with their bounds. */
    private ByteBuffer less(double[] xyz, double[] other) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int i = 3 * mesh.source(vertex);
            int j = i % other.length;
            upright(block, xyz[i] - other[j], xyz[i + 1] - other[j + 1], xyz[i + 2] - other[j + 2]);
        }
        for (int axis = 0; axis < XYZ; axis += Float.BYTES) {
            float least = Float.POSITIVE_INFINITY;
            float most = Float.NEGATIVE_INFINITY;
            for (int at = axis; at < block.capacity(); at += XYZ) {
                least = Math.min(least, block.getFloat(at));
                most = Math.max(most, block.getFloat(at));
            }
            box.putFloat(axis, least).putFloat(XYZ + axis, most);
        }
        return block;
    }

    private static ByteBuffer upright(ByteBuffer bytes, double x, double y, double z) {
        return bytes.putFloat((float) x).putFloat((float) z).putFloat((float) -y);
    }
}
