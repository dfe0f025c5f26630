package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/** A linked shader program. The setters act on the program in use. */
final class Program {
    private final int id = glCreateProgram();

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
        glUniform1i(glGetUniformLocation(id, name), value);
    }

    void set(String name, double value) {
        glUniform1f(glGetUniformLocation(id, name), (float) value);
    }

    void set(String name, Vector3dc value) {
        glUniform3f(glGetUniformLocation(id, name), (float) value.x(), (float) value.y(), (float) value.z());
    }

    void set(String name, Matrix4dc value) {
        glUniformMatrix4fv(glGetUniformLocation(id, name), false, value.get(new float[16]));
    }
}
