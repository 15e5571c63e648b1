/** Only the letters, digits and emoji, in capitals. A mail's HTML and its text agree on these, but not on spaces or marks. */
export const toLetters = (text: string) =>
  text
    .normalize("NFC")
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, "")
    .toUpperCase();

/** The text nodes that say something, in order. */
export function listTextNodes(root: HTMLElement) {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: { node: Text; letters: string }[] = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    const letters = toLetters(node.data);
    if (letters) nodes.push({ node, letters });
  }
  return nodes;
}
