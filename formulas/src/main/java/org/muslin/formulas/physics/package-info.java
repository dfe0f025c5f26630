/** Energies, forces and geometry as pure functions. Given constants, they evaluate in double precision. */
@NullMarked
package org.muslin.formulas.physics;

import org.jspecify.annotations.NullMarked;
