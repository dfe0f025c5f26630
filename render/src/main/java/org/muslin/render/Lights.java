package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sun and a sky, with a shadow map for the sun and for each direction of the sky. See lights.glsl. */
final class Lights {
    /** High, and to the left of the default camera, so that it rakes across hanging folds. */
    private static final Vector3dc SUN = new Vector3d(-0.55, -0.47, 0.8).normalize();

    private static final int SUN_TEXELS = 1024;
    private static final int SKY_TEXELS = 192;

    /** Half the width of a map, in stage units: the unit ball and a rim for the penumbra. */
    private static final double REACH = 1.25;

    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    private final List<Vector3dc> sky = new ArrayList<>();
    private final Program depth = new Program("", "surface.vert", "depth.frag");
    private final int framebuffer = glGenFramebuffers();
    private final int sunMap = depthMaps(SUN_TEXELS, 1);
    private final int skyMaps;
    private final int comparing = glGenSamplers();
    private final Matrix4d sunView = view(SUN);
    private final List<Matrix4d> skyViews;

    Lights(Quality quality) {
        // A Fibonacci spiral spreads the directions evenly over the sky, leaving out the haze at the horizon.
        for (int i = 0; i < quality.skyLights; i++) {
            double z = 1 - 0.92 * (i + 0.5) / quality.skyLights;
            double level = Math.sqrt(1 - z * z);
            sky.add(new Vector3d(level * Math.cos(i * GOLDEN_ANGLE), level * Math.sin(i * GOLDEN_ANGLE), z));
        }
        skyMaps = depthMaps(SKY_TEXELS, Math.max(1, sky.size()));
        skyViews = sky.stream().map(Lights::view).toList();
        glSamplerParameteri(comparing, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glSamplerParameteri(comparing, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(comparing, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(comparing, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    /** Units 0 and 1 compare depths; unit 2 reads the sun's, to see how far away a shadow's caster is. */
    void bind() {
        for (int unit = 0; unit < 3; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D_ARRAY, unit == 1 ? skyMaps : sunMap);
            glBindSampler(unit, unit < 2 ? comparing : 0);
        }
    }

    /** A comparing sampler that stayed bound would spoil other code's textures. */
    void unbind() {
        glBindSampler(0, 0);
        glBindSampler(1, 0);
        glActiveTexture(GL_TEXTURE0);
    }

    private static int depthMaps(int texels, int layers) {
        int texture = glGenTextures();
        glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
        glTexImage3D(
                GL_TEXTURE_2D_ARRAY,
                0,
                GL_DEPTH_COMPONENT32F,
                texels,
                texels,
                layers,
                0,
                GL_DEPTH_COMPONENT,
                GL_FLOAT,
                (ByteBuffer) null);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        return texture;
    }

    /** Tells a program that includes lights.glsl where the lights and their maps are. */
    void describeTo(Program program) {
        program.use();
        program.setInt("sunShadow", 0);
        program.setInt("skyShadow", 1);
        program.setInt("sunDepth", 2);
        program.set("sunDirection", SUN);
        program.set("sunMatrix", sunView);
        program.set("sunTexel", 2 * REACH / SUN_TEXELS);
        program.set("skyTexel", 2 * REACH / SKY_TEXELS);
        for (int i = 0; i < sky.size(); i++) {
            program.set("skyDirection[" + i + "]", sky.get(i));
            program.set("skyMatrix[" + i + "]", skyViews.get(i));
        }
    }

    /** Redraws every shadow map. The camera plays no part, so orbiting needs none of this. */
    void cast(List<MeshBuffer> casters) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_DEPTH_CLAMP);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1.5f, 4);
        depth.use();
        cast(casters, sunView, sunMap, 0, SUN_TEXELS);
        for (int i = 0; i < sky.size(); i++) {
            cast(casters, skyViews.get(i), skyMaps, i, SKY_TEXELS);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_DEPTH_CLAMP);
    }

    private void cast(List<MeshBuffer> casters, Matrix4d view, int maps, int layer, int texels) {
        glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps, 0, layer);
        glViewport(0, 0, texels, texels);
        glClear(GL_DEPTH_BUFFER_BIT);
        depth.set("clipFromStage", view);
        for (int i = 0; i < casters.size(); i++) {
            casters.get(i).draw(depth);
        }
    }

    void delete() {
        depth.delete();
        glDeleteFramebuffers(framebuffer);
        glDeleteTextures(new int[] {sunMap, skyMaps});
        glDeleteSamplers(comparing);
    }

    private static Matrix4d view(Vector3dc towardsLight) {
        return new Matrix4d()
                .ortho(-REACH, REACH, -REACH, REACH, -REACH, REACH)
                .lookAlong(new Vector3d(towardsLight).negate(), new Vector3d(0, 0, 1));
    }
}
