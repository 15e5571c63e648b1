/** Has the browser ask before the tab is closed. Returns how to stop that. */
export function warnOfLeaving() {
  const warn = (event: Event) => event.preventDefault();
  globalThis.addEventListener("beforeunload", warn);
  return () => globalThis.removeEventListener("beforeunload", warn);
}
