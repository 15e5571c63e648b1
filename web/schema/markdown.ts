import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { slugify } from "./spelling";

/** Shows nothing. It parts marks or lists that would otherwise run together. */
export const SEPARATOR = "<!-- -->";

/** A superscript or a subscript, for which Markdown has no mark. */
export interface Script {
  type: "script";
  raw: string;
  tag: "sup" | "sub";
  tokens: Token[];
}

export type TextToken = MarkedToken | Script;

export const markdown = new Marked({
  extensions: [
    {
      name: "script",
      level: "inline",
      tokenizer(source) {
        const [raw, tag, text = ""] = /^<(su[pb])>((?:\\.|[^\\\n])+?)<\/\1>/.exec(source) ?? [];
        return raw ? { type: "script", raw, tag, tokens: this.lexer.inlineTokens(text) } : undefined;
      },
      renderer({ tag, tokens = [] }) {
        return `<${tag}>${this.parser.parseInline(tokens)}</${tag}>`;
      },
    },
  ],
});

function listTokens(tokens: Token[]) {
  const all: TextToken[] = [];
  void markdown.walkTokens(tokens, (token) => void all.push(token as TextToken));
  return all;
}

/** A text's blocks, every token in them, and an id of its own for each heading. The site and the editor both read it so. */
export function readTokens(source: string) {
  const blocks = markdown.lexer(source);
  const all = listTokens(blocks);

  // A heading or a table's row must stay on one line, so it has no other way to break.
  for (const token of listTokens(all.filter(({ type }) => type === "heading" || type === "table"))) {
    if (token.type === "html" && /^<br ?\/?>$/i.test(token.raw))
      Object.assign(token, { type: "br", text: " " });
  }
  for (const token of all) {
    if (token.type === "html" && token.raw.trim() === SEPARATOR) token.text = "";
    if (token.type === "image") token.text = token.text.replace(/\\([\\`])/g, "$1");
  }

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

/** Markdown cannot leave a table's header out, so an empty one stands for none. */
export const hasHeader = ({ header }: Tokens.Table) => header.some(({ text }) => text);
