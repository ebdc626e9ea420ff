/** The limit of a race that has none. */
export const NO_LIMIT = 99;
