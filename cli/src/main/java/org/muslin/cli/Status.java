package org.muslin.cli;

/** The exit statuses, on which users' scripts rely. */
final class Status {
    static final int DONE = 0;
    static final int FAILED = 1;

    /** Or no such device. */
    static final int BAD_INPUT = 2;

    /** Finished and written, but the result can't be trusted. */
    static final int UNHEALTHY = 3;

    private Status() {}
}
