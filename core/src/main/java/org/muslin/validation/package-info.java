/**
 * Physics cases with known answers, built on the public API as a user would build them. {@link
 * org.muslin.validation.Cases} lists them.
 */
@NullMarked
package org.muslin.validation;

import org.jspecify.annotations.NullMarked;
