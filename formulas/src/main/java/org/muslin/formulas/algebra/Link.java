package org.muslin.formulas.algebra;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For each row of a domain, the number of a row elsewhere. A uniform link names one row for all.
 *
 * @param after the link that leads to this one's row, if that is not the kernel's own
 */
public record Link(String name, Domain domain, @Nullable Link after) {
    public Link(String name, Domain domain) {
        this(name, domain, null);
    }

    /** Follows this link, and from that row another. */
    public Link then(Link next) {
        return new Link(next.name, next.domain, this);
    }

    /** The stored links that are followed, in order. */
    public List<Link> hops() {
        return after == null ? List.of(this) : List.of(after, new Link(name, domain));
    }
}
