import createPurifier from "dompurify";
import { cleanDeclarations, cleanStyleSheet, isWide, type FindPicture } from "./clean-css";
import { parseLink } from "./links";

const TAGS =
  `a abbr address article aside b bdi bdo big blockquote br caption center cite code col colgroup dd del
  div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i img ins kbd li main mark ol p pre q rp rt ruby
  s samp section small span strike strong sub sup table tbody td tfoot th thead tr tt u ul wbr`.split(/\s+/);

/** Not `title`, with which a link could pretend to lead elsewhere. */
const ATTRIBUTES =
  `align alt background bgcolor border bordercolor cellpadding cellspacing class color colspan dir face
  height hidden href id lang nowrap role rowspan size span src start style type valign value width`.split(
    /\s+/,
  );

export interface CleanMail {
  /** It belongs to a document that loads and shows nothing. */
  body: HTMLElement;
  css: string;
  hasRemotePictures: boolean;
}

function cleanLink(link: HTMLAnchorElement) {
  const url = parseLink(link.getAttribute("href") ?? "");
  if (url) Object.assign(link, { href: url.href, title: url.href, target: "_blank", rel: "noreferrer" });
  else link.removeAttribute("href");
}

const isRemote = (source: string) => /^(https?:)?\/\//i.test(source);

/** Leaves a picture's description in its place. A remote one without is usually a spacer or a tracker, or else a link. */
function leaveOut(image: HTMLImageElement, source: string) {
  const label =
    image.alt.trim() || (isRemote(source) ? image.closest("a[href]") && "Link" : "Missing picture");
  if (!label) return image.remove();
  const gap = image.ownerDocument.createElement("span");
  gap.setAttribute("role", "img");
  gap.setAttribute("aria-label", label);
  gap.setAttribute("data-left-out", "");
  image.replaceWith(gap);
}

function cleanElement(element: HTMLElement, findPicture: FindPicture) {
  const width = element.getAttribute("width") ?? "";
  if (element.matches("table") && isWide(width)) element.style.width ||= `${parseFloat(width)}px`;
  const styledWidth = element.style.width;
  if (element.hasAttribute("style"))
    element.setAttribute("style", cleanDeclarations(element.style, findPicture));
  // A cell gives way by itself, and would ignore a width that has been made to.
  if (element.matches("td, th") && isWide(styledWidth)) element.style.width = styledWidth;

  for (const name of ["src", "background"]) {
    const source = element.getAttribute(name);
    const picture = source && findPicture(source);
    if (picture) element.setAttribute(name, picture);
    else if (source && element instanceof HTMLImageElement && name === "src") leaveOut(element, source);
    else element.removeAttribute(name);
  }
  if (element instanceof HTMLAnchorElement) cleanLink(element);
}

/** Leaves nothing that runs, sends or loads. `pictures` maps each source in the HTML to the picture's local URL. */
export function cleanHtml(html: string, pictures: Map<string, string>): CleanMail {
  let hasRemotePictures = false;
  const findPicture: FindPicture = (source) => {
    if (/^data:image\/(png|jpe?g|gif|webp);base64,[\w+/=\s]*$/i.test(source)) return source;
    hasRemotePictures ||= isRemote(source) && !pictures.has(source);
    return pictures.get(source);
  };

  // DOMPurify does not read CSS, and would drop Outlook's style sheets for the comment marks around them.
  const sheets: string[] = [];
  const purifier = createPurifier();
  purifier.addHook("beforeSanitizeElements", (node) => {
    if (node instanceof HTMLStyleElement) sheets.push(cleanStyleSheet(node, findPicture));
  });
  const root = purifier.sanitize(html, {
    ALLOWED_TAGS: TAGS,
    ALLOWED_ATTR: ATTRIBUTES,
    ALLOW_DATA_ATTR: false,
    ALLOW_ARIA_ATTR: false,
    // `findPicture` is stricter.
    ADD_URI_SAFE_ATTR: ["src", "background"],
    // Any other element that is removed leaves its words.
    FORBID_CONTENTS: ["script", "style", "title", "xml"],
    WHOLE_DOCUMENT: true,
    RETURN_DOM: true,
  }) as HTMLElement;

  const body = root.querySelector("body") ?? root.ownerDocument.createElement("body");
  for (const element of [body, ...body.querySelectorAll<HTMLElement>("*")])
    cleanElement(element, findPicture);
  body.dir ||= "auto";
  return { body, css: sheets.join("\n"), hasRemotePictures };
}
