package org.muslin.render;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jcodec.api.SequenceEncoder;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Rational;

/** An MP4 file of H.264 video. */
final class Video implements Closeable {
    /** The frame rate is kept to this share of a frame a second, which holds 23.976 and 29.97. */
    private static final int RATE_PARTS = 1000;

    private final Path file;
    private final SeekableByteChannel channel;
    private final SequenceEncoder encoder;
    private boolean empty = true;

    Video(Path file, double frameRate) throws IOException {
        this.file = file;
        Files.deleteIfExists(file);
        channel = NIOUtils.writableChannel(file.toFile());
        int parts = (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.round(frameRate * RATE_PARTS)));
        encoder = SequenceEncoder.createWithFps(channel, Rational.reduce(parts, RATE_PARTS));
    }

    void add(BufferedImage image) throws IOException {
        int width = image.getWidth();
        Picture picture = Picture.create(width, image.getHeight(), ColorSpace.RGB);
        byte[] rgb = picture.getPlaneData(0);
        int[] pixels = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        for (int i = 0; i < 3 * pixels.length; i++) {
            // The encoder's bytes are signed: -128 is black.
            rgb[i] = (byte) ((pixels[i / 3] >> (16 - 8 * (i % 3)) & 0xFF) - 128);
        }
        encoder.encodeNativeFrame(picture);
        empty = false;
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (!empty) {
                encoder.finish();
            }
        }
        if (empty) {
            Files.delete(file);
        }
    }
}
