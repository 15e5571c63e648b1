/** What a mail may style. None of these can position, animate or generate anything. */
const PROPERTIES = new RegExp(
  `^(${[
    "color|background|border|margin|padding|opacity|visibility|overflow|display|float|clear|box-sizing",
    "font|line-height|letter-spacing|word|white-space|direction|vertical-align|list-style",
    "text-(align|decoration|indent|transform|wrap)|(min-|max-)?(width|height)",
    "table-layout|caption-side|flex|align|justify|(row|column)-gap",
  ].join("|")})(-|$)`,
);

/** Anything that could name an address. The browser spells out a value unless it has to substitute into it. */
const ADDRESS = /url\(|image-set\(|var\(|\\/i;

/** A negative length pulls one thing over another. A share of the frame's height would grow with the frame, without end. */
const UNRULY_LENGTH = /(^|[\s(])-[\d.]|\d([dls]?v|cq)(h|b|min|max)\b/i;

/** Rules for dark screens or for paper would change what the team reads. */
const isAboutWidth = (media: string) =>
  /^(only|all|screen|and|m(in|ax)-(device-)?width|r?em|px|[\d\s.,:()])*$/i.test(media);

/** In pixels. Anything wider may not fit a phone. */
const NARROW = 280;

const PIXELS: Partial<Record<string, number>> = { "": 1, px: 1, pt: 96 / 72, in: 96, cm: 96 / 2.54 };

export const isWide = (length: string) =>
  parseFloat(length) * (PIXELS[length.replace(/^[\d.]+/, "")] ?? 0) > NARROW;

/** Turns an address into one that the frame may load, if the mail brought that picture with it. */
export type FindPicture = (source: string) => string | undefined;

function cleanValue(property: string, value: string, findPicture: FindPicture) {
  if (!PROPERTIES.test(property)) return undefined;
  const source = property === "background-image" && /^url\("([^"\\]*)"\)$/.exec(value)?.[1];
  const picture = source && findPicture(source);
  if (picture) return `url("${picture}")`;
  // So that a newsletter fits a phone.
  if (/^(min-|max-)?width$/.test(property) && isWide(value)) return `min(${value},100%)`;
  return ADDRESS.test(value) || UNRULY_LENGTH.test(value) ? undefined : value;
}

/** The declarations that are allowed, as text. */
export function cleanDeclarations(style: CSSStyleDeclaration, findPicture: FindPicture) {
  const declarations = [...style].flatMap((property) => {
    const value = cleanValue(property, style.getPropertyValue(property), findPicture);
    const priority = style.getPropertyPriority(property) && "!important";
    return value ? `${property}:${value}${priority}` : [];
  });
  return declarations.join(";");
}

function cleanRules(rules: CSSRuleList, findPicture: FindPicture): string {
  const cleanRule = (rule: CSSRule) => {
    if (rule instanceof CSSMediaRule && isAboutWidth(rule.media.mediaText))
      return `@media ${rule.media.mediaText}{${cleanRules(rule.cssRules, findPicture)}}`;
    // On paper the mail is in a shadow root, whose host is ours.
    if (rule instanceof CSSStyleRule && !rule.selectorText.includes(":host"))
      return `${rule.selectorText}{${cleanDeclarations(rule.style, findPicture)}}`;
    return "";
  };
  return [...rules].map(cleanRule).join("");
}

/** Has the browser parse a style element, and writes out only the rules that are allowed. */
export function cleanStyleSheet(element: Element, findPicture: FindPicture) {
  const media = element.getAttribute("media") ?? "";
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(element.textContent);
  return isAboutWidth(media) ? `@media ${media}{${cleanRules(sheet.cssRules, findPicture)}}` : "";
}
