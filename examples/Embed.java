import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.opengl.GL33C.*;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Matrix4f;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL;
import org.muslin.ClothObject;
import org.muslin.Simulation;
import org.muslin.mesh.Mesh;
import org.muslin.scene.Cloth;
import org.muslin.scene.Pin;
import org.muslin.scene.Scene;

/** A flag in gusts, in a program's own window, loop, buffers and shaders. It uses nothing of muslin-render. */
public class Embed {
    private static final String VERTEX = """
            #version 330 core
            uniform mat4 camera;
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec3 normal;
            out float light;
            void main() {
                light = 0.3 + 0.7 * abs(dot(normal, vec3(0.48, -0.8, 0.36)));
                gl_Position = camera * vec4(position, 1);
            }""";
    private static final String FRAGMENT = """
            #version 330 core
            in float light;
            out vec4 colour;
            void main() { colour = vec4(light * vec3(0.9, 0.35, 0.25), 1); }""";

    public static void main(String[] arguments) {
        Scene scene = Scene.empty()
                .add(Cloth.of("flag", Mesh.grid(0.9, 0.6, 0.04))
                        .material("polyester")
                        .rotation(90, 0, 0)
                        .pin(Pin.box(-1, -1, -1, -0.44, 1, 1)));
        long window = openWindow();
        try (Simulation simulation = Simulation.of(scene)) {
            simulation.timeBudget(0.012);
            ClothObject flag = simulation.cloth("flag");
            IntBuffer indices = BufferUtils.createIntBuffer(flag.indexCount());
            FloatBuffer xyz = BufferUtils.createFloatBuffer(3 * flag.vertexCount());
            int[] buffers = {glGenBuffers(), glGenBuffers()};
            flag.indices(indices);
            glBindVertexArray(glGenVertexArrays());
            glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
            glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);

            while (glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS && !glfwWindowShouldClose(window)) {
                simulation.wind(6 + 3 * Math.sin(simulation.time()), 1, 0);
                simulation.step();
                flag.positions(xyz);
                upload(0, buffers[0], xyz);
                flag.normals(xyz);
                upload(1, buffers[1], xyz);

                glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
                glDrawElements(GL_TRIANGLES, flag.indexCount(), GL_UNSIGNED_INT, 0);
                glfwSwapBuffers(window);
                glfwPollEvents();
            }
        } finally {
            glfwTerminate();
        }
    }

    private static void upload(int attribute, int buffer, FloatBuffer xyz) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, xyz, GL_STREAM_DRAW);
        glVertexAttribPointer(attribute, 3, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(attribute);
    }

    /** Plain LWJGL from here on. */
    private static long openWindow() {
        if (!glfwInit()) throw new IllegalStateException("There is no display.");
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_RESIZABLE, GLFW_FALSE);
        long window = glfwCreateWindow(640, 480, "Embed", 0, 0);
        if (window == 0) throw new IllegalStateException("The display has no OpenGL 3.3.");
        glfwMakeContextCurrent(window);
        glfwSwapInterval(1);
        GL.createCapabilities();
        glEnable(GL_DEPTH_TEST);

        int program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER, VERTEX);
        attach(program, GL_FRAGMENT_SHADER, FRAGMENT);
        glLinkProgram(program);
        glUseProgram(program);
        Matrix4f camera = new Matrix4f().perspective(0.6f, 4f / 3, 0.1f, 10).lookAt(0.5f, -1.8f, 0.3f, 0, 0, -0.1f, 0, 0, 1);
        glUniformMatrix4fv(glGetUniformLocation(program, "camera"), false, camera.get(new float[16]));
        return window;
    }

    private static void attach(int program, int type, String source) {
        int shader = glCreateShader(type);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
}
