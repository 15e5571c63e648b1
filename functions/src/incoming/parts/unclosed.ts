/** Each hides all that follows it, from a browser as from our parser, until it is closed. */
const OPENING = /<!--|<(title|style|script|template|xml)(?=[\s/>])[^<>]*>?/gi;

/** The rules or code that an opening tag leaves behind, up to the next tag. */
const CODE = /[^<]*(?=<)/y;

function findFrom(pattern: RegExp, html: string, index: number) {
  pattern.lastIndex = index;
  return pattern.test(html) ? pattern.lastIndex : undefined;
}

/** Takes out the start of any comment, title or the like that never ends, so that the words after it show. */
export function dropUnclosed(html: string) {
  const opening = new RegExp(OPENING);
  // Once an end is missing it is not looked for again, which keeps the time in proportion to the length.
  const endless = new Set<string>();
  let kept = "";
  let position = 0;
  for (let found; (found = opening.exec(html));) {
    const name = found[1]?.toLowerCase() ?? "";
    const ending = new RegExp(name ? `</${name}` : "--!?>", "gi");
    const end = endless.has(name) ? undefined : findFrom(ending, html, found.index);
    if (end) {
      opening.lastIndex = end;
      continue;
    }
    endless.add(name);
    kept += html.slice(position, found.index);
    const isCode = name === "style" || name === "script";
    position = (isCode && findFrom(CODE, html, opening.lastIndex)) || opening.lastIndex;
  }
  return kept + html.slice(position);
}
