package org.muslin.backend;

/**
 * What a kernel does for one row, or for one of a row's entries.
 *
 * @param counts for entries, the place among the kernel's columns of the one that counts them; -1 for the row itself
 * @param operations of arithmetic, with a fused multiply-add as one
 * @param words streamed: the row's own numbers and links that it reads or writes. Gathers mostly find theirs in a cache.
 */
public record Effort(int counts, int operations, int words) {}
