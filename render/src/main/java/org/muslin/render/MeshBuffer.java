package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import org.joml.Vector3d;

/** A surface's triangles on the graphics device, in stage coordinates. */
final class MeshBuffer {
    private final int array = glGenVertexArrays();
    private final int positions = glGenBuffers();
    private final int normals = glGenBuffers();
    private final int triangles = glGenBuffers();
    private int indexCount;

    void upload(Surface surface, Extent extent) {
        Vector3d centre = extent.centre();
        double scale = 1 / extent.radius();
        float[] staged = new float[surface.positions.length];
        for (int i = 0; i < staged.length; i++) {
            staged[i] = (float) ((surface.positions[i] - centre.get(i % 3)) * scale);
        }
        glBindVertexArray(array);
        attribute(0, positions, staged);
        attribute(1, normals, surface.normals);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, triangles);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, surface.triangles, GL_STREAM_DRAW);
        indexCount = surface.triangles.length;
    }

    private static void attribute(int location, int buffer, float[] xyz) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, xyz, GL_STREAM_DRAW);
        glVertexAttribPointer(location, 3, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(location);
    }

    void draw() {
        glBindVertexArray(array);
        glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0);
    }
}
