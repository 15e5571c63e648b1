import { SEPARATOR } from "../../schema/markdown";
import { LINE_BREAK, MARKS, PICTURE, type TextNode } from "./nodes";
import { fenceAround, groupNeighbours, writeLine } from "./write-line";

const isInline = ({ type, text }: TextNode) =>
  text !== undefined || ["linebreak", "link", PICTURE].includes(type);

/** Lexical keeps a list within a list in an item of its own. */
const isSublist = ({ children = [] }: TextNode) => children.length === 1 && children[0]?.type === "list";

/** Each item with its sign, and with the lists that belong to it. */
function listItems({ listType, start = 1, children = [] }: TextNode) {
  const items: { sign: string; children: TextNode[] }[] = [];
  for (const item of children) {
    const sign = listType === "number" ? `${start + items.length}. ` : "- ";
    const last = items.at(-1);
    if (last && isSublist(item)) last.children.push(...(item.children ?? []));
    else items.push({ sign, children: [...(item.children ?? [])] });
  }
  return items;
}

const addMark = (node: TextNode, mark: number): TextNode =>
  node.text === undefined
    ? { ...node, children: node.children?.map((child) => addMark(child, mark)) }
    : { ...node, format: Number(node.format) | mark };

/** Words, pictures, links and breaks alone. Where Markdown allows no blocks, each becomes lines that look like it. */
function flatten(node: TextNode): TextNode[] {
  const { type, text, children = [] } = node;
  if (text !== undefined)
    return text
      .split(/\r?\n|[\r\u2028\u2029]/)
      .flatMap((line) => [LINE_BREAK, { ...node, text: line }])
      .slice(1);
  if (type === "link")
    return splitLines(children)
      .flatMap((line) => [LINE_BREAK, { ...node, children: line }])
      .slice(1);
  if (isInline(node)) return [node];
  if (type === "list") {
    return listItems(node).flatMap(({ sign, children }) =>
      flatten({ type: "paragraph", children: [{ type: "text", text: sign.replace("-", "•") }, ...children] }),
    );
  }
  const mark = { heading: MARKS.strong, code: MARKS.code }[type] ?? 0;
  const words = flattenAll(children).map((child) => addMark(child, mark));
  return words.at(-1)?.type === "linebreak" ? words : [...words, LINE_BREAK];
}

const flattenAll = (nodes: TextNode[]) =>
  nodes.flatMap((node, index) => {
    const before = nodes[index - 1];
    return before && isInline(before) && !isInline(node) ? [LINE_BREAK, ...flatten(node)] : flatten(node);
  });

function splitLines(nodes: TextNode[]) {
  const lines: TextNode[][] = [[]];
  for (const node of flattenAll(nodes)) {
    if (node.type === "linebreak") lines.push([]);
    else if (node.text !== "") lines.at(-1)?.push(node);
  }
  return lines;
}

const writeLines = (nodes: TextNode[], isCell = false) =>
  splitLines(nodes)
    .map((line) => writeLine(line, isCell))
    .join("\n")
    .trim();

/** An empty line parts paragraphs. */
const writeParagraphs = (nodes: TextNode[]) =>
  writeLines(nodes).replace(/\n+/g, (breaks) => (breaks === "\n" ? "\\\n" : "\n\n"));

const writeCell = ({ children = [] }: TextNode) => writeLines(children, true).replaceAll("\n", "<br>");

const RULES: Record<string, string> = { center: ":---:", right: "---:" };

function writeTable({ children = [] }: TextNode) {
  const rows = children.map((row) => row.children ?? []);
  const [first = []] = rows;
  const hasHeader = first.every((cell) => cell.headerState || !writeCell(cell)) && first.some(writeCell);
  const body = rows
    .slice(Number(hasHeader))
    .map((cells) => cells.map((cell) => writeCell(addMark(cell, cell.headerState ? MARKS.strong : 0))));
  const rules = Array.from({ length: Math.max(0, ...rows.map(({ length }) => length)) }, (_, column) => {
    const cell = rows.at(-1)?.[column];
    return RULES[cell?.children?.[0]?.format || (cell?.format ?? "")] ?? "---";
  });
  if (rules.length === 0) return "";
  return [hasHeader ? first.map(writeCell) : [], rules, ...body]
    .map((cells) => `| ${rules.map((_, column) => cells[column] ?? "").join(" | ")} |`)
    .join("\n");
}

function writeList(list: TextNode) {
  const items = listItems(list).map(({ sign, children }) => ({ sign, text: writeBlocks(children, true) }));
  return items
    .slice(0, items.findLastIndex(({ text }) => text) + 1)
    .map(({ sign, text }) => (sign + text.replace(/\n(?=.)/g, `\n${" ".repeat(sign.length)}`)).trimEnd())
    .join("\n");
}

const codeText = ({ type, text, children = [] }: TextNode): string =>
  type === "linebreak" ? "\n" : (text ?? children.map(codeText).join(""));

function writeBlock(node: TextNode): string {
  const { children = [] } = node;
  switch (node.type) {
    case "heading": {
      const words = writeLines(children)
        .replaceAll("\n", "<br>")
        .replace(/ (#+)$/, " \\$1");
      return words && `${"#".repeat(Number(node.tag?.slice(1)))} ${words}`;
    }
    case "quote": {
      const quoted = writeBlocks(children);
      return quoted && quoted.replace(/^.*$/gm, (line) => (line ? `> ${line}` : ">"));
    }
    case "code": {
      const code = codeText(node);
      const fence = fenceAround(code, 3);
      return `${fence}${node.language === "plain" ? "" : (node.language ?? "")}\n${code}\n${fence}`;
    }
    case "list":
      return writeList(node);
    case "table":
      return writeTable(node);
    case "horizontalrule":
      return "***";
    default:
      return writeBlocks(children);
  }
}

function writeBlocks(nodes: TextNode[], isItem = false): string {
  const blocks = groupNeighbours(nodes, (node) => isInline(node) || node)
    .map((group) => ({
      ...group[0],
      written: isInline(group[0]) ? writeParagraphs(group) : writeBlock(group[0]),
    }))
    .filter(({ written }) => written);
  const parts = blocks.map(({ listType, written }, index) => {
    const before = blocks[index - 1];
    if (!before) return written;
    if (listType && before.listType && (listType === "number") === (before.listType === "number"))
      return `\n\n${SEPARATOR}\n\n${written}`;
    // An empty line would spread the whole list out, but only these signs can follow words without one.
    return `${isItem && isInline(before) && /^(-|1\.) /.test(written) ? "\n" : "\n\n"}${written}`;
  });
  return parts.join("");
}

/** Markdown that the site shows as the editor shows these blocks. */
export const writeMarkdown = (blocks: TextNode[]) => writeBlocks(blocks);
