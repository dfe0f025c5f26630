/** Triangle meshes: generated sheets and solids, and the polygons, UVs and groups that a file brings with it. */
@NullMarked
package org.muslin.mesh;

import org.jspecify.annotations.NullMarked;
