import { unescape } from "node:querystring";
import { PICTURE_TYPES } from "../../contract/file";
import { INCOMING_MAIL } from "../../contract/limits";
import { detectContentType } from "../../files/metadata";
import type { Part } from "./mime";

/** Sources are stored with the message. Those of 300 pictures must fit in its 1 MiB, beside 600 kB of text. */
const MAX_SOURCE_BYTES = 300;
const MAX_SOURCES = 2;

const PASTED_PICTURE = /(\bsrc=["'])data:image\/[a-z]{3,4};base64,([a-z\d+/=\s]*)(?=["'])/gi;

/** One of a type that the inbox does not show, such as TIFF, stays a file. */
export const isPicture = ({ content }: Part) => PICTURE_TYPES.includes(detectContentType(content, ""));

/** The pictures that a mail holds, by the names that its HTML can give them. */
export function indexPictures(parts: Part[]) {
  const byName = new Map<string, Part>();
  let added = 0;
  for (const part of parts.filter(isPicture).reverse()) {
    if (part.contentId) byName.set(`cid:${part.contentId.toLowerCase()}`, part);
    if (part.location) byName.set(part.location.toLowerCase(), part);
  }

  function find(source: string) {
    if (Buffer.byteLength(source) > MAX_SOURCE_BYTES) return undefined;
    const name = source.trim().toLowerCase();
    return byName.get(name) ?? byName.get(unescape(name));
  }

  /** Returns a name for one that has none. */
  function add(part: Part) {
    const source = `cid:picture-${++added}@inline.invalid`;
    byName.set(source, part);
    return source;
  }

  /** Makes parts of the pictures that are written into the HTML, whose size must not count against its words. */
  const extractPasted = (html: string) =>
    html.replace(PASTED_PICTURE, (whole, attribute: string, base64: string) => {
      if (added >= INCOMING_MAIL.parts) return whole;
      const part = { name: "", type: "", content: Buffer.from(base64, "base64") };
      return isPicture(part) ? attribute + add(part) : whole;
    });

  /** The pictures with these sources, each once. */
  function collect(sources: string[]) {
    const sourcesByPart = new Map<Part, Set<string>>();
    for (const source of sources) {
      const part = find(source)!;
      sourcesByPart.set(part, (sourcesByPart.get(part) ?? new Set()).add(source));
    }
    return new Map([...sourcesByPart].map(([part, all]) => [part, [...all].slice(0, MAX_SOURCES)]));
  }

  return { find, add, extractPasted, collect };
}
