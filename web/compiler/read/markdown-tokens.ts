import { marked, type MarkedToken, type Tokens } from "marked";
import { slugify } from "../../schema/spelling";

/** A Markdown text's blocks, every token in them, and an id of its own for each heading. */
export function readTokens(source: string) {
  const blocks = marked.lexer(source);
  const all: MarkedToken[] = [];
  void marked.walkTokens(blocks, (token) => void all.push(token as MarkedToken));

  // The page's frame has these already.
  const taken = new Set(["content", "mobile-menu"]);
  const headingIds = new Map<Tokens.Heading, string>();
  for (const heading of all.filter((token) => token.type === "heading")) {
    const base = slugify(heading.text) || "section";
    let id = base;
    for (let number = 2; taken.has(id); number++) id = `${base}-${number}`;
    taken.add(id);
    headingIds.set(heading, id);
  }
  return { blocks, all, headingIds };
}
