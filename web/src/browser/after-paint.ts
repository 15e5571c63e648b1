/** A tab in the background draws no frames. */
const LONGEST_WAIT_MS = 500;

/** Resolves once what is being rendered now is on screen. */
export const afterPaint = () =>
  new Promise<void>((done) => {
    requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)));
    setTimeout(done, LONGEST_WAIT_MS);
  });
