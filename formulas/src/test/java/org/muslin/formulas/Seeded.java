package org.muslin.formulas;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/** A property that is tried on the same draws in every run. */
@Retention(RetentionPolicy.RUNTIME)
@Property(seed = "1", tries = 100, shrinking = ShrinkingMode.OFF)
public @interface Seeded {}
