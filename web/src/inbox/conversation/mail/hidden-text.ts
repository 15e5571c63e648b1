import { listTextNodes, toLetters } from "./text-nodes";

/** In pixels. Lower text cannot be read. */
const LEAST_HEIGHT = 6;

/** The sum of the differences in red, green and blue below which text is lost in its background. */
const LEAST_CONTRAST = 60;

function parseColor(color: string) {
  const [red = 0, green = 0, blue = 0, alpha = 1] = color.match(/[\d.]+/g)?.map(Number) ?? [];
  return { channels: [red, green, blue], alpha };
}

/** What an element's ancestors do to its text. */
interface Surroundings {
  /** Missing on a picture, whose colours are not known. */
  background?: number[];
  opacity: number;
  /** The boxes that cut off what overflows them. */
  clips: DOMRect[];
}

const PAGE: Surroundings = { background: [255, 255, 255], opacity: 1, clips: [] };

function readSurroundings(element: HTMLElement | null, known: Map<Element, Surroundings>): Surroundings {
  if (!element?.parentElement) return PAGE;
  if (known.has(element)) return known.get(element)!;
  const { background, opacity, clips } = readSurroundings(element.parentElement, known);
  const style = getComputedStyle(element);
  const fill = parseColor(style.backgroundColor);
  const isClipping = /hidden|clip/.test(style.overflow);
  const surroundings = {
    background: style.backgroundImage !== "none" ? undefined : fill.alpha > 0.5 ? fill.channels : background,
    opacity: opacity * Number(style.opacity),
    clips: isClipping ? [...clips, element.getBoundingClientRect()] : clips,
  };
  known.set(element, surroundings);
  return surroundings;
}

function isLegible(node: Text, range: Range, known: Map<Element, Surroundings>) {
  range.selectNode(node);
  const box = range.getBoundingClientRect();
  const { background, opacity, clips } = readSurroundings(node.parentElement, known);
  const { visibility, color, fontSize } = getComputedStyle(node.parentElement!);
  const { channels, alpha } = parseColor(color);
  const contrast = background?.reduce((sum, value, index) => sum + Math.abs(value - channels[index]!), 0);
  const isCut = ({ bottom, right }: DOMRect) =>
    box.bottom > bottom + LEAST_HEIGHT || box.right > right + LEAST_HEIGHT;
  return (
    visibility === "visible" &&
    Math.min(box.height, parseFloat(fontSize)) >= LEAST_HEIGHT &&
    (contrast ?? 255) * alpha * opacity >= LEAST_CONTRAST &&
    !clips.some(isCut)
  );
}

/** The text that a mail's own styles hide. Many hide a second layout of the same words, which is left out. */
export function findHiddenText(body: HTMLElement) {
  const [range, known] = [body.ownerDocument.createRange(), new Map<Element, Surroundings>()];
  const shown = new Set<string>();
  const hidden: string[] = [];
  for (const { node, letters } of listTextNodes(body)) {
    if (isLegible(node, range, known)) shown.add(letters);
    else hidden.push(node.data.replace(/[\s\u034f\u00ad\u200b\u200c]+/gu, " ").trim());
  }
  return hidden.filter((text) => !shown.has(toLetters(text))).join("\n");
}
