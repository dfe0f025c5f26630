/** The {@code muslin} command: a class for each subcommand, over the same API that any Java program has. */
@NullMarked
package org.muslin.cli;

import org.jspecify.annotations.NullMarked;
