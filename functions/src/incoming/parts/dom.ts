import { DomHandler } from "domhandler";
import { Parser } from "htmlparser2";

/** A deeper element follows its parent instead of lying in it, as in a browser. */
const MAX_NESTING = 500;

/** The parser's time for a tag grows with the number that are open. */
const MAX_OPEN_TAGS = 10_000;

class FlatteningHandler extends DomHandler {
  #depth = 0;

  override onopentag(name: string, attributes: Record<string, string>) {
    if (++this.#depth > MAX_OPEN_TAGS) throw new Error("It is nested too deeply");
    super.onopentag(name, attributes);
    if (this.#depth > MAX_NESTING) super.onclosetag();
  }

  override onclosetag() {
    if (this.#depth-- <= MAX_NESTING) super.onclosetag();
  }
}

/** Throws if the HTML is nested too deeply. */
export function parseHtml(html: string) {
  const handler = new FlatteningHandler();
  new Parser(handler).end(html);
  return handler.root;
}
