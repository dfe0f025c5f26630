package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;

/** A linked shader program. The setters act on the program in use. */
final class Program {
    private final int id = glCreateProgram();
    private final Map<String, Integer> locations = new HashMap<>();
    private final FloatBuffer matrix = BufferUtils.createFloatBuffer(16);

    /** Builds a program from resources of this package. The fragment shader is its files joined, after the defines. */
    Program(String defines, String vertex, String... fragment) {
        attach(GL_VERTEX_SHADER, defines, vertex);
        attach(GL_FRAGMENT_SHADER, defines, fragment);
        glLinkProgram(id);
        if (glGetProgrami(id, GL_LINK_STATUS) == GL_FALSE) {
            throw rejected(glGetProgramInfoLog(id));
        }
    }

    private void attach(int type, String defines, String... files) {
        StringBuilder source = new StringBuilder("#version 330 core\n").append(defines);
        for (String file : files) {
            try (InputStream in = Objects.requireNonNull(Program.class.getResourceAsStream(file), file)) {
                source.append(new String(in.readAllBytes(), StandardCharsets.UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        int shader = glCreateShader(type);
        glShaderSource(shader, source);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
            throw rejected(glGetShaderInfoLog(shader));
        }
        glAttachShader(id, shader);
        glDeleteShader(shader);
    }

    private static NoGraphicsException rejected(String log) {
        return new NoGraphicsException(
                "the OpenGL driver rejected a shader: " + log.strip().replace('\n', ' '));
    }

    void use() {
        glUseProgram(id);
    }

    void setInt(String name, int value) {
        glUniform1i(location(name), value);
    }

    void set(String name, boolean value) {
        setInt(name, value ? 1 : 0);
    }

    void set(String name, double value) {
        glUniform1f(location(name), (float) value);
    }

    void set(String name, Vector3dc value) {
        glUniform3f(location(name), (float) value.x(), (float) value.y(), (float) value.z());
    }

    void set(String name, Matrix4dc value) {
        for (int i = 0; i < matrix.capacity(); i++) {
            matrix.put(i, (float) value.get(i / 4, i % 4));
        }
        glUniformMatrix4fv(location(name), false, matrix);
    }

    private int location(String name) {
        Integer known = locations.get(name);
        if (known == null) {
            known = glGetUniformLocation(id, name);
            locations.put(name, known);
        }
        return known;
    }

    void delete() {
        glDeleteProgram(id);
    }
}
