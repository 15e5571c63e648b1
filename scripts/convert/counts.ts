import { fill } from "../../web/compiler/resolve/placeholders";

/** Puts the placeholder for a count where a text spells that count out, before `noun` if one is given. */
export function counted(text: unknown, name: string, count: number, noun = "") {
  if (typeof text !== "string") return text;
  const word = fill(`{${name}}`, { [name]: count }, "en");
  const capital = name.charAt(0).toUpperCase() + name.slice(1);
  return text.replace(
    new RegExp(`\\b${word}\\b(?= ${noun})`, "gi"),
    (found) => `{${found === word ? name : capital}}`,
  );
}

/** Only where a count opens the text or follows "all" or "these": "three numbers" elsewhere counts something else. */
export function withCount<Section extends { heading?: unknown; lead?: unknown; items: unknown[] }>(
  section: Section,
) {
  const word = fill("{count}", { count: section.items.length }, "en");
  const isCounting = (text: unknown) => new RegExp(`(^|\\b(all|these) )${word} `, "i").test(String(text));
  const convert = (text: unknown) => (isCounting(text) ? counted(text, "count", section.items.length) : text);
  return { ...section, heading: convert(section.heading), lead: convert(section.lead) };
}
