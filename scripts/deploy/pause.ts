/** Not node:timers/promises, which a test's clock cannot move. */
export const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
