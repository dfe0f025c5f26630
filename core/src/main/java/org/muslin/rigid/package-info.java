/**
 * Free bodies, strands and the springs between them, in double precision on the host. They have few unknowns and very
 * stiff contacts, so they are solved directly. Cloth enters as a linear spring on each body, and gets the bodies'
 * compliance in return.
 */
@NullMarked
package org.muslin.rigid;

import org.jspecify.annotations.NullMarked;
