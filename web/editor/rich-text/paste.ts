const parseHtml = (html: string) => new DOMParser().parseFromString(html, "text/html");

/** Word and Excel also copy a picture of what was selected. */
export const hasWords = (html: string) => parseHtml(html).body.textContent.trim() !== "";

/** Word copies a list as paragraphs, each of which begins with its sign in a font of symbols. */
function rebuildWordLists(page: Document) {
  /** The list that is open at each level. */
  let open: Element[] = [];
  for (const paragraph of page.querySelectorAll("p[style*='mso-list']")) {
    const sign = paragraph.querySelector("[style*='mso-list:Ignore' i], [style*='mso-list: Ignore' i]");
    const [, bullet, number] = /^(?:(\D)|(\d+)[.)])$/.exec(sign?.textContent.trim() ?? "") ?? [];
    // The site's lists cannot count in letters, so those keep their signs as words.
    if (!bullet && !number) continue;
    sign?.remove();

    if (paragraph.previousElementSibling !== open[0]) open = [];
    const level = Number(/level(\d)/.exec(paragraph.getAttribute("style") ?? "")?.[1] ?? 1);
    const depth = Math.min(level - 1, open.length);
    const tag = bullet ? "ul" : "ol";
    let list = open[depth];
    if (list?.localName !== tag) {
      list = page.createElement(tag);
      if (number) list.setAttribute("start", number);
      if (depth > 0) open[depth - 1]?.lastElementChild?.append(list);
      else paragraph.before(list);
    }
    open = [...open.slice(0, depth), list];
    list.appendChild(page.createElement("li")).append(...paragraph.childNodes);
    paragraph.remove();
  }
}

/** Pasted or dropped HTML, in a form that the text box takes whole. */
export function readPasted(html: string) {
  const page = parseHtml(html);
  rebuildWordLists(page);
  for (const caption of page.querySelectorAll("caption")) {
    const paragraph = page.createElement("p");
    paragraph.append(...caption.childNodes);
    caption.parentElement?.before(paragraph);
    caption.remove();
  }
  return page;
}
