package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;

/** Draws snapshots in the current OpenGL context, which it has to itself and which frees its resources. */
final class Renderer {
    private final Program backdrop;
    private final Program ground;
    private final Program shading;
    private final Lights lights;
    private final Canvas sampled;
    private final Canvas resolved = new Canvas(0);

    /** Bound for the shaders that make their own corners, since the core profile always wants a vertex array. */
    private final int noVertices = glGenVertexArrays();

    private final List<MeshBuffer> buffers = new ArrayList<>();
    private List<Surface> solids = List.of();
    private List<Ground> grounds = List.of();
    private Extent extent = Extent.of(List.of());

    Renderer(Quality quality) {
        backdrop = new Program("", "backdrop.vert", "backdrop.frag");
        ground = new Program(quality.defines(), "ground.vert", "display.glsl", "lights.glsl", "ground.frag");
        shading = new Program(quality.defines(), "surface.vert", "display.glsl", "lights.glsl", "surface.frag");
        sampled = new Canvas(quality.samples);
        lights = new Lights(quality);
        lights.describeTo(ground);
        lights.describeTo(shading);
    }

    /** Takes the shapes that later pictures show, and returns the box that is worth looking at. */
    Extent load(Snapshot snapshot) {
        extent = Extent.of(snapshot.surfaces());
        solids = snapshot.surfaces().stream()
                .filter(surface -> surface.kind != Surface.Kind.PLANE)
                .toList();
        grounds = snapshot.surfaces().stream()
                .filter(surface -> surface.kind == Surface.Kind.PLANE)
                .map(Ground::of)
                .toList();
        for (int i = 0; i < solids.size(); i++) {
            if (i == buffers.size()) {
                buffers.add(new MeshBuffer());
            }
            buffers.get(i).upload(solids.get(i), extent);
        }
        lights.cast(buffers.subList(0, solids.size()));
        return extent;
    }

    /** Draws a picture, and returns the canvas that holds it, bound for reading. */
    Canvas draw(Camera camera, int width, int height) {
        Matrix4d clipFromStage = camera.clipFromStage(extent, (double) width / height);
        sampled.bind(width, height);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_DEPTH_TEST);
        backdrop.use();
        drawQuad();
        glEnable(GL_DEPTH_TEST);
        drawSolids(camera, clipFromStage);
        drawGrounds(camera, clipFromStage);
        sampled.resolveInto(resolved);
        return resolved;
    }

    private void drawSolids(Camera camera, Matrix4d clipFromStage) {
        shading.use();
        shading.set("clipFromStage", clipFromStage);
        shading.set("eye", extent.toStage(camera.eye()));
        int cloths = 0;
        int bodies = 0;
        for (int i = 0; i < solids.size(); i++) {
            Surface.Kind kind = solids.get(i).kind;
            boolean cloth = kind == Surface.Kind.CLOTH;
            shading.set("albedo", Palette.albedo(kind, cloth ? cloths++ : bodies++));
            shading.setInt("cloth", cloth ? 1 : 0);
            // A sheet lies a hair above its support, which is less than the depth buffer can tell.
            pushBack(!cloth);
            buffers.get(i).draw();
        }
    }

    private void drawGrounds(Camera camera, Matrix4d clipFromStage) {
        ground.use();
        ground.set("clipFromStage", clipFromStage);
        pushBack(true);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        for (Ground plane : grounds) {
            if (plane.faces(camera.eye())) {
                plane.describeTo(ground, camera, extent);
                drawQuad();
            }
        }
        glDisable(GL_BLEND);
        pushBack(false);
    }

    private static void pushBack(boolean on) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(on ? 1 : 0, on ? 8 : 0);
    }

    private void drawQuad() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}
