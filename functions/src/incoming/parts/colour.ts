import type { Element } from "domhandler";

// Mail programs give plain text black, grey or white of their own accord. Any other colour was somebody's choice.

const NEUTRAL_NAME =
  /^(black|white|\w*gr[ae]y|silver|window\w*|transparent|inherit|initial|unset|revert|none|auto|currentcolor|var\b.*)?$/;

/** The most by which the red, green and blue of a grey differ. */
const GREY_SPREAD = 24;

function readChannels(colour: string) {
  if (colour.startsWith("rgb"))
    return colour
      .match(/[\d.]+/g)
      ?.slice(0, 3)
      .map(Number);
  const hex = /^#?([\da-f]{6}|[\da-f]{3}\b)/.exec(colour)?.[1];
  return (hex?.length === 3 ? hex.replace(/./g, "$&$&") : hex)
    ?.match(/../g)
    ?.map((pair) => parseInt(pair, 16));
}

function isColour(value = "") {
  const colour = value.slice(0, 100).toLowerCase().replace("!important", "").trim();
  const channels = readChannels(colour);
  return channels ? Math.max(...channels) - Math.min(...channels) > GREY_SPREAD : !NEUTRAL_NAME.test(colour);
}

const COLOUR_DECLARATION = /(?<![\w-])(?:color|background|background-color)\s{0,9}:([^;]{0,100})/gi;

const hasColour = (style = "") =>
  style.includes("line-through") ||
  [...style.matchAll(COLOUR_DECLARATION)].some(([, value]) => isColour(value));

/** The tags and classes that a style sheet gives a colour, such as `h1` and `.urgent`. */
export function findColouredSelectors(sheet: string) {
  return sheet.split("}").flatMap((rule) => {
    const [style, selectors = ""] = rule.split("{").reverse();
    if (!hasColour(style)) return [];
    const subjects = selectors.split(",").map((selector) => selector.trim().split(/[\s>]/).at(-1)!);
    return subjects.map((subject) => subject.slice(Math.max(0, subject.lastIndexOf("."))).toLowerCase());
  });
}

/** Struck-out text counts too, since it says the opposite without its line. */
export function isColoured({ name, attribs }: Element, colouredSelectors: Set<string>) {
  const classes = attribs.class?.toLowerCase().split(/\s+/) ?? [];
  return (
    ["mark", "s", "strike", "del"].includes(name) ||
    isColour(attribs.color) ||
    isColour(attribs.bgcolor) ||
    hasColour(attribs.style) ||
    colouredSelectors.has(name) ||
    classes.some((each) => colouredSelectors.has(`.${each}`))
  );
}
