package org.muslin.formulas.algebra;

import java.util.List;

/** A quantity made of several numbers, in the order in which a column stores them. */
public interface Reals {
    List<Real> values();
}
