/** In milliseconds. */
export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How long a colleague counts as writing after their last sign of it. */
export const WRITING_LASTS = 45 * SECOND;
