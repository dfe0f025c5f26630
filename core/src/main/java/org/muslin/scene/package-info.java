/**
 * What the user describes, in the scene file's words. Everything here is immutable and checked on construction; a
 * method that takes a value returns a changed copy. Units are SI, angles are degrees, and z is up.
 */
@NullMarked
package org.muslin.scene;

import org.jspecify.annotations.NullMarked;
