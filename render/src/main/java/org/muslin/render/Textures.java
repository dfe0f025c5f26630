package org.muslin.render;

import static org.lwjgl.opengl.GL33C.*;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Puts meshes' pictures on the graphics device. */
final class Textures {
    /** The texture unit, after those of the {@link Lights}. */
    static final int UNIT = 3;

    private static final System.Logger LOG = System.getLogger(Textures.class.getName());

    private Textures() {}

    /** Returns 0 for a picture that can't be used, so that its mesh gets a plain colour. */
    static int load(Path file) {
        try {
            BufferedImage image = ImageIO.read(file.toFile());
            if (image == null) {
                throw new IOException("it is not a PNG, JPEG, BMP, GIF or TIFF picture");
            }
            return upload(image);
        } catch (IOException e) {
            LOG.log(System.Logger.Level.WARNING, "The texture {0} is left out: {1}.", file, e.getMessage());
            return 0;
        }
    }

    private static int upload(BufferedImage image) throws IOException {
        int width = image.getWidth();
        int height = image.getHeight();
        if (Math.max(width, height) > glGetInteger(GL_MAX_TEXTURE_SIZE)) {
            throw new IOException("this driver takes at most " + glGetInteger(GL_MAX_TEXTURE_SIZE) + " pixels a side");
        }
        int[] argb = image.getRGB(0, 0, width, height, null, 0, width);
        int texture = glGenTextures();
        glActiveTexture(GL_TEXTURE0 + UNIT);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_SRGB8_ALPHA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, argb);
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        return texture;
    }
}
