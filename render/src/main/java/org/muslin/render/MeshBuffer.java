package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;
import org.muslin.export.Figure;
import org.muslin.export.Frame;
import org.muslin.export.Unwrapped;
import org.muslin.mesh.Geometry;

/** A figure on the graphics device. Its faces go there once, and its shape only when it has moved. */
final class MeshBuffer {
    /** The cosine of the angle between a face and a vertex's normal past which the corner is a sharp one. */
    private static final double SHARP = Math.cos(Math.toRadians(30));

    /** A body is drawn with flat faces if this share of its area has a sharp corner. */
    private static final double MOSTLY = 0.4;

    /** Floats a vertex: a position and a normal. */
    private static final int WIDTH = 6;

    final Figure figure;

    private final int index;
    private final int array = glGenVertexArrays();
    private final int[] buffers = new int[4];
    private final int texture;
    private final Unwrapped mesh;
    private final int[] triangles;
    private final double[] normals;
    private final FloatBuffer staging;
    private final Vector3d albedo;
    private final boolean faceted;

    /** What the uploaded positions are relative to, so that floats hold them well. */
    private final Vector3d origin = new Vector3d();

    private final Vector3d offset = new Vector3d();
    private double scale;
    private boolean holdsStart;
    private boolean painted;

    MeshBuffer(Frame frame, int index) {
        this.index = index;
        figure = frame.figures().get(index);
        Figure.Look look = figure.look();
        albedo = new Vector3d(look.reflectance(0), look.reflectance(1), look.reflectance(2));
        texture = look.texture().map(Textures::load).orElse(0);
        mesh = new Unwrapped(figure.mesh(), texture != 0);
        triangles = figure.mesh().triangles();
        normals = new double[3 * figure.mesh().vertexCount()];
        staging = BufferUtils.createFloatBuffer(WIDTH * mesh.vertexCount());
        faceted = figure.kind() == Figure.Kind.BODY && isAngular(frame.positions(index));

        glGenBuffers(buffers);
        glBindVertexArray(array);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[0]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.triangles(), GL_STATIC_DRAW);
        glBindBuffer(GL_ARRAY_BUFFER, buffers[1]);
        attribute(0, 3, WIDTH, 0);
        attribute(1, 3, WIDTH, 3);
        if (mesh.uvs().length > 0) {
            glBindBuffer(GL_ARRAY_BUFFER, buffers[2]);
            glBufferData(GL_ARRAY_BUFFER, mesh.uvs(), GL_STATIC_DRAW);
            attribute(2, 2, 2, 0);
        }
    }

    private static void attribute(int location, int floats, int stride, long first) {
        glVertexAttribPointer(location, floats, GL_FLOAT, false, Float.BYTES * stride, Float.BYTES * first);
        glEnableVertexAttribArray(location);
    }

    /** Smooth shading would make a pillow of a cube whose faces share their vertices. */
    private boolean isAngular(double[] xyz) {
        Geometry.normals(xyz, triangles, normals);
        double sharp = 0;
        for (int t = 0; t < triangles.length / 3; t++) {
            Vector3d face = Geometry.areaNormal(xyz, triangles, t);
            double least = face.length();
            for (int k = 0; k < 3; k++) {
                least = Math.min(least, face.dot(Geometry.point(normals, triangles[3 * t + k])));
            }
            sharp += least < SHARP * face.length() ? face.length() : 0;
        }
        return sharp > MOSTLY * Geometry.area(xyz, triangles);
    }

    void load(Frame frame, Extent extent) {
        if (frame.moved(index) || !holdsStart) {
            holdsStart = !frame.moved(index);
            upload(frame.positions(index), extent.centre(origin));
        }
        extent.toStage(offset.set(origin));
        scale = 1 / extent.radius();
    }

    private void upload(double[] xyz, Vector3dc about) {
        Geometry.normals(xyz, triangles, normals);
        staging.clear();
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int i = 3 * mesh.source(vertex);
            staging.put((float) (xyz[i] - about.x()));
            staging.put((float) (xyz[i + 1] - about.y()));
            staging.put((float) (xyz[i + 2] - about.z()));
            staging.put((float) normals[i]).put((float) normals[i + 1]).put((float) normals[i + 2]);
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffers[1]);
        glBufferData(GL_ARRAY_BUFFER, staging.flip(), GL_STREAM_DRAW);
    }

    /** Colours the vertices by an overlay's values, if there are any. */
    void paint(Overlay overlay, double[] values, double top) {
        painted = overlay != Overlay.NONE && values.length > 0;
        glBindVertexArray(array);
        glDisableVertexAttribArray(3);
        if (painted) {
            staging.clear();
            for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
                int rgb = overlay.colour(values[mesh.source(vertex)], top);
                staging.put((rgb >> 16) / 255f).put((rgb >> 8 & 0xFF) / 255f).put((rgb & 0xFF) / 255f);
            }
            glBindBuffer(GL_ARRAY_BUFFER, buffers[3]);
            glBufferData(GL_ARRAY_BUFFER, staging.flip(), GL_STREAM_DRAW);
            attribute(3, 3, 3, 0);
        }
    }

    /** Tells surface.frag how it looks. */
    void describeTo(Program program) {
        program.set("albedo", albedo);
        program.set("cloth", figure.kind() == Figure.Kind.CLOTH);
        program.set("faceted", faceted);
        program.set("painted", painted);
        program.set("textured", texture != 0);
        glActiveTexture(GL_TEXTURE0 + Textures.UNIT);
        glBindTexture(GL_TEXTURE_2D, texture);
    }

    /** With a program that has surface.vert. */
    void draw(Program program) {
        program.set("meshOffset", offset);
        program.set("meshScale", scale);
        glBindVertexArray(array);
        glDrawElements(GL_TRIANGLES, triangles.length, GL_UNSIGNED_INT, 0);
    }

    void delete() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(buffers);
        glDeleteTextures(texture);
    }
}
