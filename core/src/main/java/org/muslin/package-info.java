/** The way in: a {@link org.muslin.Simulation} of a scene on a {@link org.muslin.Device}, and what it reports. */
@NullMarked
package org.muslin;

import org.jspecify.annotations.NullMarked;
