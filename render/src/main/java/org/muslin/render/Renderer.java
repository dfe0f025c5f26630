package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.muslin.export.Figure;
import org.muslin.export.Frame;

/**
 * Draws frames in the OpenGL 3.3 context that was current when it was made. After the first frame of some figures it
 * allocates nothing. It leaves the caller's framebuffer bound, but changes the viewport, the program, the vertex array,
 * texture units 0 to 3, blending, culling and the depth test.
 */
public final class Renderer implements AutoCloseable {
    /** The box of the loaded frame that is worth looking at. */
    final Extent extent = new Extent();

    private final Program backdrop;
    private final Program ground;
    private final Program shading;
    private final Program wires;
    private final Lights lights;
    private final Canvas sampled;
    private final Canvas finer = new Canvas(Quality.PLAIN.samples);
    private final boolean jagged;
    private final Canvas resolved = new Canvas(0);

    /** Bound for the shaders that make their own corners, since the core profile always wants a vertex array. */
    private final int noVertices = glGenVertexArrays();

    private final List<MeshBuffer> solids = new ArrayList<>();
    private final List<Ground> grounds = new ArrayList<>();
    private final Matrix4d clipFromStage = new Matrix4d();
    private final Vector3d eye = new Vector3d();
    private final int[] bound = new int[1];
    private List<Figure> figures = List.of();
    private boolean wireframe;

    /** With the finest shadows on a GPU, and simpler ones without. */
    public Renderer() {
        this(Quality.fineOr(Quality.PLAIN));
    }

    Renderer(Quality quality) {
        backdrop = new Program("", "backdrop.vert", "backdrop.frag");
        ground = new Program(quality.defines(), "ground.vert", "display.glsl", "lights.glsl", "ground.frag");
        shading = new Program(quality.defines(), "surface.vert", "display.glsl", "lights.glsl", "surface.frag");
        wires = new Program("", "surface.vert", "wire.frag");
        sampled = new Canvas(quality.samples);
        jagged = quality.samples == 0;
        lights = new Lights(quality);
        lights.describeTo(ground);
        lights.describeTo(shading);
        shading.setInt("picture", Textures.UNIT);
    }

    /** Takes the shapes that later pictures show, and casts their shadows. */
    @SuppressWarnings("ReferenceEquality") // frames of the same figures share one list
    public void load(Frame frame) {
        if (frame.figures() != figures) {
            recast(frame);
        }
        extent.around(frame);
        for (int i = 0, planes = 0; i < figures.size(); i++) {
            if (figures.get(i).kind() == Figure.Kind.PLANE) {
                grounds.get(planes++).place(frame.positions(i));
            } else {
                solids.get(i - planes).load(frame, extent);
            }
        }
        int callers = boundFramebuffer();
        glDisable(GL_CULL_FACE);
        lights.cast(solids);
        glBindFramebuffer(GL_FRAMEBUFFER, callers);
    }

    private int boundFramebuffer() {
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, bound);
        return bound[0];
    }

    private void recast(Frame frame) {
        solids.forEach(MeshBuffer::delete);
        solids.clear();
        grounds.clear();
        figures = frame.figures();
        for (int i = 0; i < figures.size(); i++) {
            if (figures.get(i).kind() == Figure.Kind.PLANE) {
                grounds.add(new Ground());
            } else {
                solids.add(new MeshBuffer(frame, i));
            }
        }
    }

    /** Colours the loaded frame's cloths, which come first among the figures, by a value for each of their vertices. */
    void paint(Paint paint) {
        for (int i = 0; i < solids.size(); i++) {
            solids.get(i).paint(paint.overlay(), paint.values(i), paint.top());
        }
    }

    /** Whether the cloths' edges are drawn. */
    public void wireframe(boolean on) {
        wireframe = on;
    }

    /** Fills that many pixels of the bound framebuffer, which must not be multisampled, from its lower left corner. */
    public void draw(Camera camera, int width, int height) {
        int callers = boundFramebuffer();
        render(camera, width, height, false).copyTo(callers, 0);
    }

    /** Draws a picture, and returns the canvas that holds it, bound for reading. A still is never jagged. */
    Canvas render(Camera camera, int width, int height, boolean still) {
        Canvas canvas = still && jagged ? finer : sampled;
        camera.clipFromStage(extent, (double) width / height, clipFromStage);
        canvas.bind(width, height);
        glDisable(GL_CULL_FACE);
        glDisable(GL_BLEND);
        glDisable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        backdrop.use();
        drawQuad();
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_POLYGON_OFFSET_FILL);
        lights.bind();
        drawSolids(camera);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        drawGrounds(camera);
        drawWires();
        glDisable(GL_BLEND);
        glDisable(GL_POLYGON_OFFSET_FILL);
        lights.unbind();
        canvas.resolveInto(resolved);
        return resolved;
    }

    private void drawSolids(Camera camera) {
        shading.use();
        shading.set("clipFromStage", clipFromStage);
        shading.set("eye", extent.toStage(camera.eye(eye)));
        for (int i = 0; i < solids.size(); i++) {
            MeshBuffer solid = solids.get(i);
            solid.describeTo(shading);
            if (solid.figure.kind() == Figure.Kind.CLOTH) {
                pushBack(0);
                solid.draw(shading);
            } else {
                // Back faces go further back still, or they would show as a dark line around a body.
                glEnable(GL_CULL_FACE);
                for (int side = 0; side < 2; side++) {
                    glCullFace(side == 0 ? GL_BACK : GL_FRONT);
                    pushBack(1 + 8 * side);
                    solid.draw(shading);
                }
                glCullFace(GL_BACK);
                glDisable(GL_CULL_FACE);
            }
        }
    }

    private void drawGrounds(Camera camera) {
        ground.use();
        ground.set("clipFromStage", clipFromStage);
        pushBack(1);
        for (int i = 0; i < grounds.size(); i++) {
            if (grounds.get(i).faces(camera.eye(eye))) {
                grounds.get(i).describeTo(ground, camera, extent);
                drawQuad();
            }
        }
    }

    private void drawWires() {
        wires.use();
        wires.set("clipFromStage", clipFromStage);
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
        for (int i = 0; wireframe && i < solids.size(); i++) {
            if (solids.get(i).figure.kind() == Figure.Kind.CLOTH) {
                solids.get(i).draw(wires);
            }
        }
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }

    /** Wires lie on a sheet, and a sheet a hair above its support, which is less than the depth buffer can tell. */
    private void pushBack(int depth) {
        int layers = depth + (wireframe ? 1 : 0);
        glPolygonOffset(layers, 8f * layers);
    }

    private void drawQuad() {
        glBindVertexArray(noVertices);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** Frees what it made in the context, which must be current. */
    @Override
    public void close() {
        solids.forEach(MeshBuffer::delete);
        List.of(backdrop, ground, shading, wires).forEach(Program::delete);
        lights.delete();
        sampled.delete();
        finer.delete();
        resolved.delete();
        glDeleteVertexArrays(noVertices);
    }
}
