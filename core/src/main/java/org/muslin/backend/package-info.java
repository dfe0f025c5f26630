/** What a device must offer: buffers, generated kernels and sums. The enums that name them are generated too. */
@NullMarked
package org.muslin.backend;

import org.jspecify.annotations.NullMarked;
