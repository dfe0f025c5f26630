/** What a sheet is made of: solids, fabrics, and the library of both. */
@NullMarked
package org.muslin.material;

import org.jspecify.annotations.NullMarked;
