package org.muslin.formulas.algebra;

/** For each row of a domain, the number of a row elsewhere. A uniform link names one row for all. */
public record Link(String name, Domain domain) {}
