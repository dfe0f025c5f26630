package org.muslin.render;

import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Rational;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/**
 * An MP4 file of H.264 video in BT.709. JCodec's one-call encoder won't do: its pictures drift in colour, and it
 * writes the full range of levels without saying so.
 */
final class Video implements Closeable {
    /** The frame rate is kept to this share of a frame a second, which holds 23.976 and 29.97. */
    private static final int RATE_PARTS = 1000;

    /** H.264's quantiser, from 0 to 51. Above this, the colours of JCodec's stream drift across a picture. */
    private static final int COARSENESS = 12;

    private static final int COARSEST = 36;
    private static final int KEY_INTERVAL = 30;

    /** BT.709's number in the stream, and its shares of red and blue in luma. */
    private static final int BT709 = 1;

    private static final double RED = 0.2126;
    private static final double BLUE = 0.0722;

    private final Path file;
    private final SeekableByteChannel channel;
    private final MP4Muxer muxer;
    private final MuxerTrack track;
    private final Rational rate;
    private final Picture picture;
    private final ByteBuffer encoded;
    private final EvenQuality quality = new EvenQuality();
    private final H264Encoder encoder = new Encoder(quality);
    private int frames;

    Video(Path file, double frameRate, int width, int height) throws IOException {
        this.file = file;
        rate = Rational.reduce((int) Math.max(1, Math.round(frameRate * RATE_PARTS)), RATE_PARTS);
        picture = Picture.create(width, height, ColorSpace.YUV420J);
        encoded = ByteBuffer.allocate(4 * width * height + 4096);
        encoder.setKeyInterval(KEY_INTERVAL);
        Files.deleteIfExists(file);
        channel = NIOUtils.writableChannel(file.toFile());
        muxer = MP4Muxer.createMP4MuxerToChannel(channel);
        track = muxer.addVideoTrack(
                Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(new Size(width, height), ColorSpace.YUV420));
    }

    void add(BufferedImage image) throws IOException {
        convert(image);
        VideoEncoder.EncodedFrame frame = encode();
        Packet.FrameType type = frame.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
        long time = (long) frames * rate.getDen();
        track.addFrame(Packet.createPacket(frame.getData(), time, rate.getNum(), rate.getDen(), frames, type, null));
        frames++;
    }

    /** JCodec has room for a byte a pixel, which only a picture full of noise overflows. */
    private VideoEncoder.EncodedFrame encode() {
        try {
            return encoder.encodeFrame(picture, encoded.clear());
        } catch (BufferOverflowException e) {
            quality.coarseness = COARSEST;
            return new VideoEncoder.EncodedFrame(encoder.encodeIDRFrame(picture, encoded.clear()), true);
        } finally {
            quality.coarseness = COARSENESS;
        }
    }

    /** Luma from 16 to 235, and chroma for each four pixels. JCodec's bytes are 128 less than those levels. */
    private void convert(BufferedImage image) {
        int width = image.getWidth();
        int[] rows = new int[2 * width];
        for (int y = 0; y < image.getHeight(); y += 2) {
            image.getRGB(0, y, width, 2, rows, 0, width);
            for (int x = 0; x < width; x += 2) {
                double blueness = 0;
                double redness = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int at = corner / 2 * width + x + corner % 2;
                    double red = (rows[at] >> 16 & 0xFF) / 255.0;
                    double blue = (rows[at] & 0xFF) / 255.0;
                    double luma = RED * red + (1 - RED - BLUE) * (rows[at] >> 8 & 0xFF) / 255.0 + BLUE * blue;
                    picture.getPlaneData(0)[y * width + at] = (byte) Math.round(16 + 219 * luma - 128);
                    blueness += (blue - luma) / (1 - BLUE) / 4;
                    redness += (red - luma) / (1 - RED) / 4;
                }
                picture.getPlaneData(1)[y / 2 * (width / 2) + x / 2] = (byte) Math.round(112 * blueness);
                picture.getPlaneData(2)[y / 2 * (width / 2) + x / 2] = (byte) Math.round(112 * redness);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (channel) {
            if (frames > 0) {
                muxer.finish();
            }
        }
        if (frames == 0) {
            Files.delete(file);
        }
    }

    private static final class Encoder extends H264Encoder {
        Encoder(RateControl control) {
            super(control);
        }

        @Override
        public SeqParameterSet initSPS(Size size) {
            SeqParameterSet sequence = super.initSPS(size);
            sequence.vuiParams = new VUIParameters();
            sequence.vuiParams.videoSignalTypePresentFlag = true;
            sequence.vuiParams.colourDescriptionPresentFlag = true;
            sequence.vuiParams.colourPrimaries = BT709;
            sequence.vuiParams.transferCharacteristics = BT709;
            sequence.vuiParams.matrixCoefficients = BT709;
            return sequence;
        }
    }

    private static final class EvenQuality implements RateControl {
        int coarseness = COARSENESS;

        @Override
        public int startPicture(Size size, int mostBytes, SliceType type) {
            return coarseness;
        }

        @Override
        public int initialQpDelta() {
            return 0;
        }

        @Override
        public int accept(int bits) {
            return 0;
        }
    }
}
