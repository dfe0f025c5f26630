package org.muslin.scene;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.muslin.input.InputException;
import org.muslin.input.Words;

/** Names become file names, so each must be one that every system takes, and keeps apart from the others. */
final class Names {
    /** Leaves room for a frame number and an extension within the usual 255 bytes. */
    private static final int MAX_BYTES = 200;

    private static final Pattern FORBIDDEN = Pattern.compile("[/\\\\:*?\"<>|\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]|^[. ]|[. ]$");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private Names() {}

    static void require(String name) {
        if (name.isBlank() || name.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw new InputException("a name needs 1 to " + MAX_BYTES + " bytes of text.");
        }
        if (FORBIDDEN.matcher(name).find() || WINDOWS_DEVICE.matcher(name).matches()) {
            throw new InputException("the name " + Words.quote(name) + " can't be a file's name. Leave out"
                    + " / \\ : * ? \" < > |, dots and spaces at either end, and Windows' device names.");
        }
    }

    static void requireDistinct(String kinds, List<String> names) {
        Map<String, String> seen = new HashMap<>();
        for (String name : names) {
            String folded = Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
            String earlier = seen.put(folded, name);
            if (earlier != null) {
                throw new InputException("two " + kinds + " are named " + Words.quote(earlier)
                        + (earlier.equals(name) ? "" : " and " + Words.quote(name) + ", one name to many file systems")
                        + ". Rename one.");
            }
        }
    }
}
