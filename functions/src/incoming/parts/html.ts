import { isTag, isText, type AnyNode, type Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { findColouredSelectors, isColoured } from "./colour";
import { parseHtml } from "./dom";
import { countColumnSteps } from "./tables";
import { TextWriter } from "./text-writer";

// html-to-text cannot say where in its text a table, a colour or a picture was, and drops what follows </body>.

const UNSEEN = /^(script|style|title|template|xml)$/;
const PARAGRAPH = /^(p|h\d|blockquote|pre|table|td|th|ul|ol|dl|hr|figure)$/;
const LINE =
  /^(div|li|dt|dd|tr|caption|address|article|aside|center|details|summary|fieldset|legend|figcaption|footer|form|header|main|nav|section|option|textarea|body)$/;

/** What an element hands down to those inside it. */
interface Context {
  isRich?: boolean;
  /** A link is blue without anyone's choosing. */
  isInLink?: boolean;
  /** In a row of figures, whose line must not break. */
  isInRow?: boolean;
  keepsLines?: boolean;
  columnSteps?: Map<Element, number>;
  list?: { depth: number; next?: number };
}

/** Word writes every line as a paragraph with no margin. */
const isTight = ({ name, attribs }: Element) =>
  name === "p" &&
  (/^(x_)*Mso/.test(attribs.class ?? "") || /margin: ?0[a-z]*(;|$)/.test(attribs.style ?? ""));

const isTrackingPixel = ({ attribs }: Element) =>
  parseInt(attribs.width ?? "") <= 2 || parseInt(attribs.height ?? "") <= 2;

function describeInput({ attribs: { type, value = "", checked } }: Element) {
  if (type === "checkbox" || type === "radio") return checked === undefined ? "☐" : "☑";
  return type === "hidden" ? "" : value;
}

const withoutScheme = (link: string) => link.trim().replace(/^(mailto:|tel:|https?:\/\/)|\/$/gi, "");

/**
 * The text of a mail's HTML, with its links. `isHeld` says whether the mail holds the picture of that name. Throws if
 * the HTML is nested too deeply.
 */
export function readHtml(html: string, isHeld: (source: string) => boolean) {
  const root = parseHtml(html);
  const sheets = DomUtils.getElementsByTagName("style", root).map(DomUtils.textContent);
  const colouredSelectors = new Set(sheets.flatMap(findColouredSelectors));
  const writer = new TextWriter();
  const sources = new Set<string>();
  const captions: string[] = [];

  function visitText(text: string, { isRich, isInRow, keepsLines }: Context) {
    const lines = keepsLines && !isInRow ? text.split("\n") : [text.replace(/\s+/g, " ")];
    for (const [index, line] of lines.entries()) {
      if (index > 0) writer.addLineBreak();
      const words = keepsLines && !isInRow ? line.trimEnd() : line.trim();
      if (!line.startsWith(words)) writer.addSpace();
      if (words) writer.write(words, isRich);
      if (line !== line.trimEnd()) writer.addSpace();
    }
  }

  function visitPicture(picture: Element, context: Context) {
    const { src = "", alt = "" } = picture.attribs;
    captions.push(alt);
    if (isHeld(src)) sources.add(src);
    else if (isTrackingPixel(picture)) return;
    // A remote picture is never loaded, so its description is all that it says.
    else if (/^(https?:)?\/\//i.test(src) && alt.trim()) visitText(` [${alt.trim()}] `, context);
    writer.addPicture();
    writer.addSpace();
  }

  function visitLinkEnd(link: Element, context: Context) {
    const href = link.attribs.href?.trim() ?? "";
    if (!/^(https?|ftp|mailto|tel):/i.test(href)) return;
    const isSpelledOut = withoutScheme(DomUtils.textContent(link)) === withoutScheme(href);
    if (!isSpelledOut) visitText(` <${href.replace(/^mailto:/i, "")}>`, context);
  }

  function enter(element: Element, outer: Context): Context {
    const { name, attribs } = element;
    const isInLink = outer.isInLink || name === "a";
    const context = {
      ...outer,
      isInLink,
      isRich: outer.isRich || name === "table" || (!isInLink && isColoured(element, colouredSelectors)),
      keepsLines: outer.keepsLines || name === "pre" || /white-space: ?pre/.test(attribs.style ?? ""),
    };
    if (name === "table") return { ...context, columnSteps: countColumnSteps(element) };
    if (name !== "ul" && name !== "ol") return context;
    const next = name === "ol" ? parseInt(attribs.start ?? "") || 1 : undefined;
    return { ...context, list: { depth: outer.list ? Math.min(outer.list.depth + 1, 5) : 0, next } };
  }

  function separate(element: Element, { isInRow, list, columnSteps }: Context) {
    const isParagraph = PARAGRAPH.test(element.name);
    if (!isParagraph && !LINE.test(element.name)) return;
    if (isInRow || columnSteps?.has(element)) writer.addSpace();
    else writer.endLine(isParagraph && !list && !isTight(element) ? 2 : 1);
  }

  function visitElement(element: Element, outer: Context) {
    const { name, attribs } = element;
    const context = enter(element, outer);
    const start = writer.text.length;
    separate(element, outer);

    const steps = outer.columnSteps?.get(element);
    if (steps) writer.write("| ".repeat(steps).trimEnd(), true);
    if (steps !== undefined) {
      writer.addSpace();
      context.isInRow = true;
    }
    if (attribs.background && isHeld(attribs.background)) {
      sources.add(attribs.background);
      writer.addPicture();
    }

    if (name === "img") visitPicture(element, context);
    else if (name === "br" && context.isInRow) writer.addSpace();
    else if (name === "br") writer.addLineBreak();
    else if (name === "input") visitText(` ${describeInput(element)} `, context);
    else if (name === "li" && outer.list) {
      const { list } = outer;
      writer.setLabel(`${"  ".repeat(list.depth)}${list.next === undefined ? "*" : `${list.next++}.`} `);
    }

    if (name === "blockquote") writer.quoteDepth++;
    for (const child of element.children) visit(child, context);
    if (name === "blockquote") writer.quoteDepth--;

    if (name === "a" && !outer.isInLink) visitLinkEnd(element, context);
    else if (name === "li") writer.setLabel("");
    // An empty paragraph is how Word leaves an empty line.
    else if (isTight(element) && !context.isInRow && writer.text.length === start) writer.endLine(2);
    separate(element, outer);
  }

  function visit(node: AnyNode, context: Context) {
    if (isText(node)) visitText(node.data, context);
    else if (isTag(node) && !UNSEEN.test(node.name)) visitElement(node, context);
  }

  for (const node of root.children) visit(node, {});
  return { text: writer.text, rich: writer.rich, sources: [...sources], captions };
}
