/** Use this and not `URL.canParse`, which on Node 20 starts to refuse accented hosts once it has been optimised. */
export function parseUrl(text: string) {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
