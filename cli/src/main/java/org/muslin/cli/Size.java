package org.muslin.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The pixels of a picture or a window. */
record Size(int width, int height) {
    static final Size PICTURE = new Size(1280, 960);
    static final String PICTURE_HELP = "The pictures' size in pixels. The default is 1280x960.";

    private static final int LEAST = 16;
    private static final int MOST = 8192;

    /** Reads 1280x960. */
    static final class Parser implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            if (text.matches("\\d{1,4}[xX]\\d{1,4}")) {
                String[] sides = text.split("[xX]", 2);
                Size size = new Size(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
                if (Math.min(size.width, size.height) >= LEAST && Math.max(size.width, size.height) <= MOST) {
                    return size;
                }
            }
            throw new TypeConversionException(
                    "give a width and a height from " + LEAST + " to " + MOST + ", as in 1280x960");
        }
    }
}
