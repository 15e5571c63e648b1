import { SEPARATOR } from "../../schema/markdown";
import { MARKS, PICTURE, type TextNode } from "./nodes";
import { readMarkdown } from "./read-markdown";

/** From the outermost to the innermost. */
const DELIMITERS = [
  [MARKS.strong, "**", "**"],
  [MARKS.em, "_", "_"],
  [MARKS.del, "~~", "~~"],
  [MARKS.sup, "<sup>", "</sup>"],
  [MARKS.sub, "<sub>", "</sub>"],
] as const;

/** Marks, tags and entities, and then what would make a link of an address that the editor shows as words. */
const SIGNS = /[\\*~`[\]]|(?<![a-z\d])_|_(?![a-z\d])|<(?! )|&(?=#?\w+;)|:(?=\/\/)|(?<=www)\.|@/gi;

/** What would begin a heading, a list, a quotation or a table. */
const BLOCK_SIGN = /^(?:[#>+=|:-]|\d+[.)](?!\S))/;

/** Neighbours that agree stay together. */
export function groupNeighbours<Item>(items: Item[], toKey: (item: Item) => unknown) {
  const groups: [Item, ...Item[]][] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && toKey(last[0]) === toKey(item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

const hasMark = ({ format }: TextNode, mark: number) => (Number(format) & mark) !== 0;

/** A mark must touch its words, so the spaces around them stay outside. */
const wrapWords = (text: string, wrap: (words: string) => string) => text.replace(/\S(?:.*\S)?/s, wrap);

export const fenceAround = (code: string, shortest: number) =>
  "`".repeat(Math.max(shortest, ...(code.match(/`+/g) ?? []).map(({ length }) => length + 1)));

function writeCode(code: string) {
  const [fence, space] = [fenceAround(code, 1), code.includes("`") ? " " : ""];
  return fence + space + code + space + fence;
}

function writeTarget(url = "", title?: string | null) {
  const address = url.replace(/[\\()<>]/g, "\\$&");
  const note = title ? ` "${title.replace(/[\\"]/g, "\\$&").replace(/\s+/g, " ")}"` : "";
  return `(${/^\S+$/.test(address) ? address : `<${address}>`}${note})`;
}

function writePicture({ src, alt = "", title, link }: TextNode) {
  if (!src) return "";
  const picture = `![${alt.replace(/[\\`[\]]/g, "\\$&").replace(/\s+/g, " ")}]${writeTarget(src, title)}`;
  return link ? `[${picture}]${writeTarget(link)}` : picture;
}

interface Style {
  /** Goes on both sides of each mark. A NUL, which no text holds, stands for a separator. */
  separator: "" | "\0";
  isCell: boolean;
}

function writeWords(nodes: TextNode[], style: Style, depth = 0): string {
  const [mark, open, close] = DELIMITERS[depth] ?? [MARKS.code];
  const { separator, isCell } = style;
  const parts = groupNeighbours(nodes, (node) => hasMark(node, mark)).map((group) => {
    const isMarked = hasMark(group[0], mark);
    if (open) {
      const inner = writeWords(group, style, depth + 1);
      return isMarked ? wrapWords(inner, (words) => separator + open + words + close + separator) : inner;
    }
    const text = group.map((node) => node.text).join("");
    if (!isMarked) return text.replace(SIGNS, "\\$&");
    // In a table's code, a bar after a backslash cannot be escaped.
    return wrapWords(text, (code) =>
      (isCell ? code.split(/(?<=\\)(?=\|)/) : [code]).map(writeCode).join(SEPARATOR),
    );
  });
  return parts.join("");
}

function writeLink({ url = "", title, children = [] }: TextNode, style: Style) {
  const [only, other] = children;
  const isBare = only?.text === url && !only.format && !other && !title && /^https?:[\w/.:?=%#-]+$/.test(url);
  if (isBare) return `<${url}>`;
  return wrapWords(writeInline(children, style), (words) => `[${words}]${writeTarget(url, title)}`);
}

function writeInline(nodes: TextNode[], style: Style): string {
  const parts = groupNeighbours(nodes, (node) => node.text !== undefined || node).map((group) => {
    const [first] = group;
    if (first.text !== undefined) return writeWords(group, style);
    return first.type === PICTURE ? writePicture(first) : writeLink(first, style);
  });
  // Before a link, an exclamation mark would make it a picture.
  return parts
    .map((part, index) => (parts[index + 1]?.startsWith("[") ? part.replace(/!$/, "\\!") : part))
    .join("");
}

/** A browser shows no indent, unless it is written in spaces that it keeps. */
const keepIndent = (line: string) =>
  line.replace(/^\s+/, (indent) => indent.replace(/[^\t\u2003]/g, "&nbsp;").replace(/[\t\u2003]/g, "&emsp;"));

function writeWith(nodes: TextNode[], style: Style) {
  const line = writeInline(nodes, style)
    .trimEnd()
    .replace(/(?<=^|\s)\0+|\0+(?=[\s,.;:?)]|$)/g, "")
    .replace(/\0+/g, SEPARATOR);
  if (style.isCell) return keepIndent(line).replaceAll("|", "\\|");
  return keepIndent(line).replace(BLOCK_SIGN, (start) => `${start.slice(0, -1)}\\${start.slice(-1)}`);
}

/** One line's words, links and pictures, as Markdown that is read back as just those. */
export function writeLine(nodes: TextNode[], isCell = false) {
  const separated: Style = { separator: "\0", isCell };
  const [plain, safe] = [writeWith(nodes, { separator: "", isCell }), writeWith(nodes, separated)];
  if (plain === safe) return plain;
  // Whether a mark counts depends on the signs around it, and only the site's own reader knows every rule.
  return writeWith(readMarkdown(plain)[0]?.children ?? [], separated) === safe ? plain : safe;
}
