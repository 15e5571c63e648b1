const controller = new AbortController();

/**
 * Takes over Ctrl-C, so that a command can put its processes away before it exits.
 * Repeats are ignored: npm forwards the signal that the terminal has already sent.
 */
export function watchForInterrupt() {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => controller.abort());
  // A closed terminal must not stop the clean-up at its next line of output.
  process.stdout.on("error", () => controller.abort());
  return controller.signal;
}
