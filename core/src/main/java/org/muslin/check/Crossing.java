package org.muslin.check;

import org.muslin.input.Words;

/**
 * How far a cloth is through another object, or through itself where both names are the same.
 *
 * @param pairs of triangles that cross
 * @param buried the cloth's vertices inside a closed mesh body, by more than half its thickness
 */
public record Crossing(String cloth, String other, boolean withBody, int pairs, int buried) {
    public boolean clear() {
        return pairs == 0 && buried == 0;
    }

    /** The two objects, as the subject of a sentence and the object of its verb. */
    public String sentence(String verb) {
        String whom = cloth.equals(other) ? "itself" : (withBody ? "body " : "cloth ") + Words.quote(other);
        return "Cloth " + Words.quote(cloth) + " " + verb + " " + whom;
    }

    /** As a phrase that starts with a preposition. */
    public String extent() {
        return pairs > 0
                ? "in " + pairs + (pairs == 1 ? " pair" : " pairs") + " of triangles"
                : "with " + buried + " of its vertices";
    }
}
