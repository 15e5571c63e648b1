import type { Token, Tokens } from "marked";
import { hasHeader, readTokens, type TextToken } from "../../schema/markdown";
import { LINE_BREAK, MARKS, PICTURE, type TextNode } from "./nodes";

const decodeEntities = (text: string) =>
  text.replace(
    /&#?\w+;/g,
    (entity) => new DOMParser().parseFromString(`<body>${entity}`, "text/html").body.textContent,
  );

/** A line that is only wrapped in the file goes on, as it does on the site. */
const toText = (text: string, format = 0): TextNode[] =>
  text ? [{ type: "text", text: text.replace(/\s*\n\s*/g, " "), format }] : [];

function readInline(tokens: Token[], format = 0): TextNode[] {
  return (tokens as TextToken[]).flatMap((token): TextNode[] => {
    switch (token.type) {
      case "strong":
      case "em":
      case "del":
        return readInline(token.tokens, format | MARKS[token.type]);
      case "script":
        return readInline(token.tokens, format | MARKS[token.tag]);
      case "codespan":
        return toText(token.text, format | MARKS.code);
      case "link": {
        const children = readInline(token.tokens, format);
        const [only, other] = children;
        if (only?.type === PICTURE && !other) return [{ ...only, link: token.href }];
        return [{ type: "link", url: token.href, title: token.title, children }];
      }
      case "image":
        return [{ type: PICTURE, src: token.href, alt: token.text, title: token.title ?? "", link: "" }];
      case "br":
        return [LINE_BREAK];
      case "checkbox":
        return toText(token.checked ? "☑ " : "☐ ");
      case "text":
        return token.tokens ? readInline(token.tokens, format) : toText(decodeEntities(token.text), format);
      default:
        return toText("text" in token ? token.text : "", format);
    }
  });
}

/** A quotation or a list's item holds its words itself, with an empty line between paragraphs. */
const readWithin = (tokens: Token[]) =>
  readBlocks(tokens).flatMap((block, index, blocks) => {
    if (block.type !== "paragraph") return [block];
    const gap = blocks[index - 1]?.type === "paragraph" ? [LINE_BREAK, LINE_BREAK] : [];
    return [...gap, ...(block.children ?? [])];
  });

/** Lexical keeps a list within a list in an item of its own. */
function readItem({ tokens }: Tokens.ListItem): TextNode[] {
  const [first, second, ...rest] = tokens;
  // A tick belongs to the words after it.
  const joined = first?.type === "checkbox" && second && [{ ...second, tokens: [first, second] }, ...rest];
  const children = readWithin(joined || tokens);
  const end = children.findLastIndex(({ type }) => type !== "list") + 1;
  return [children.slice(0, end), ...children.slice(end).map((list) => [list])].map((each) => ({
    type: "listitem",
    children: each,
  }));
}

const readRow = (cells: Tokens.TableCell[]): TextNode => ({
  type: "tablerow",
  children: cells.map(({ header, align, tokens }) => ({
    type: "tablecell",
    headerState: Number(header),
    children: [{ type: "paragraph", format: align ?? "", children: readInline(tokens) }],
  })),
});

function readBlock(token: TextToken): TextNode | undefined {
  switch (token.type) {
    case "heading":
      return { type: "heading", tag: `h${token.depth}`, children: readInline(token.tokens) };
    case "paragraph":
    case "text":
      return { type: "paragraph", children: readInline(token.tokens ?? [token]) };
    case "html":
      return token.text ? { type: "paragraph", children: toText(token.text.trim()) } : undefined;
    case "blockquote":
      return { type: "quote", children: readWithin(token.tokens) };
    case "list": {
      const children = token.items.flatMap(readItem);
      const start = token.start === "" ? 1 : token.start;
      return { type: "list", listType: token.ordered ? "number" : "bullet", start, children };
    }
    case "code":
      return {
        type: "code",
        language: token.lang?.split(/\s/)[0],
        children: [{ type: "text", text: token.text, format: 0 }],
      };
    case "table":
      return {
        type: "table",
        children: [...(hasHeader(token) ? [token.header] : []), ...token.rows].map(readRow),
      };
    case "hr":
      return { type: "horizontalrule" };
    default:
      return undefined;
  }
}

const readBlocks = (tokens: Token[]) => tokens.flatMap((token) => readBlock(token as TextToken) ?? []);

/** What the editor must show of a text, so that it shows what the site does. */
export const readMarkdown = (source: string) => readBlocks(readTokens(source).blocks);
