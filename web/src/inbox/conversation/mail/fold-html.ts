import { listTextNodes, toLetters } from "./text-nodes";

/** The node from which on the HTML says nothing but the quote's words, in the quote's order and from its first word. */
function findQuote(body: HTMLElement, before: string, quote: string) {
  const nodes = listTextNodes(body);

  // The nodes that the text before the quote accounts for are never folded, even if the quote says the same.
  let shown = 0;
  for (let from = 0; shown < nodes.length; shown++) {
    const { letters } = nodes[shown]!;
    const at = before.indexOf(letters, from);
    if (at < 0) break;
    from = at + letters.length;
  }

  let end = quote.length;
  for (const { node, letters } of nodes.slice(shown).reverse()) {
    end = letters.length > end ? -1 : quote.lastIndexOf(letters, end - letters.length);
    if (end <= 0) return end === 0 ? node : undefined;
  }
  return undefined;
}

const isBlank = (node: Node) =>
  !node.textContent?.trim() &&
  !(
    node instanceof Element &&
    (node.matches("img, td, [role=img]") || node.querySelector("img, [role=img]"))
  );

/** The empty lines and the rule above a quote go with it. */
function trimEnd(node: Node) {
  while (node.lastChild && isBlank(node.lastChild)) node.lastChild.remove();
  if (node.lastChild) trimEnd(node.lastChild);
}

/**
 * A copy of the body without its trailing quote, which starts at `quoteStart` in the mail's text. Nothing where the
 * HTML differs from that text. A new picture from inside the quote stays.
 */
export function foldQuote(
  whole: HTMLElement,
  text: string,
  quoteStart: number,
  isNewPicture: (url: string) => boolean,
) {
  const body = whole.cloneNode(true) as HTMLElement;
  const first = findQuote(body, toLetters(text.slice(0, quoteStart)), toLetters(text.slice(quoteStart)));
  if (!first) return undefined;

  const range = body.ownerDocument.createRange();
  range.selectNodeContents(body);
  range.setStartBefore(first);
  const pictures = [...range.extractContents().querySelectorAll("img")];
  trimEnd(body);
  for (const picture of pictures.filter(({ src }) => isNewPicture(src)))
    body.appendChild(body.ownerDocument.createElement("p")).append(picture);
  return body;
}
