package org.muslin.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.FileSystemException;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import org.joml.Vector3dc;

/** Numbers, lengths and names as messages spell them, the same in every locale. */
public final class Words {
    private static final MathContext DIGITS = new MathContext(4);
    private static final int LONGEST_QUOTE = 60;

    private Words() {}

    /** Four significant digits, in a form that a scene file accepts. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal rounded = new BigDecimal(value, DIGITS).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -4 && exponent < 6
                ? rounded.toPlainString()
                : rounded.movePointLeft(exponent).toPlainString() + "e" + exponent;
    }

    public static String length(double metres) {
        return Math.abs(metres) < 0.1 ? number(1000 * metres) + " mm" : number(metres) + " m";
    }

    public static String vector(Vector3dc v) {
        return "[" + number(v.x()) + ", " + number(v.y()) + ", " + number(v.z()) + "]";
    }

    /** A user's text in quotes, cut short and without control characters, so that a message stays one line. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", "?") + '"';
    }

    /** The sentence for text that should have been a number. */
    public static String notNumber(String text) {
        return quote(text) + " is not a number. "
                + (text.contains(",")
                        ? "Write decimals with a point, and no commas."
                        : "Write it like 0.5 or 3e9, without a unit.");
    }

    /** Why a file could not be used, in the system's words and without Java's. */
    public static String reason(Exception failure) {
        if (failure instanceof FileSystemException about && about.getReason() == null) {
            String kind = failure.getClass().getSimpleName().replaceFirst("Exception$", "");
            return about.getFile() + ": " + kind.replaceAll("\\B(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
        }
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }

    /** The same for two names that differ only in case, or in how their accents are composed. */
    public static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** The known word that the fewest edits make of the given one. There must be at least one. */
    public static String nearest(String word, Collection<String> known) {
        String typed = word.substring(0, Math.min(word.length(), LONGEST_QUOTE)).toLowerCase(Locale.ROOT);
        Comparator<String> byEdits = Comparator.comparingDouble(
                k -> edits(typed, k.toLowerCase(Locale.ROOT)) / (double) (typed.length() + k.length() + 1));
        return known.stream().min(byEdits).orElseThrow();
    }

    /** Levenshtein's distance. */
    private static int edits(String a, String b) {
        int[] row = new int[b.length() + 1];
        Arrays.setAll(row, j -> j);
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, 1 + Math.min(row[j], row[j - 1]));
            }
        }
        return row[b.length()];
    }
}
