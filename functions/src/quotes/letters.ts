import { parseUrl } from "../contract/url";

// Mail programs change the spacing, punctuation and links of what they quote. So texts are compared without those.

/** As programs put a link's target beside its words. The inner pair of brackets goes first. */
const LINK_TARGETS = [
  /<((?:https?|mailto|tel|cid):[^\s<>]*)>/gi,
  /[<([]((?:https?|mailto|tel|cid):[^\s<>()[\]]*)[>)\]]/gi,
];

const WEB_ADDRESS = /https?:\/\/[^\s<>"]+/gi;

/** Letters, digits, emoji, ticks, and the signs that are part of a figure. */
const MEANINGFUL =
  /[\p{L}\p{M}\p{N}\p{Sc}\p{Extended_Pictographic}%☐-☒✓-✘]+|(?<=\d)[.,:/-](?=\d)|(?<![^\s(])-(?=\p{Sc}?\d)/gu;

/** Where a link leads that a mail filter has wrapped in one of its own. */
function unwrapLink(link: string) {
  const url = parseUrl(link);
  if (!url) return link;
  const { hostname, pathname, searchParams } = url;
  if (hostname.endsWith(".safelinks.protection.outlook.com")) return searchParams.get("url") ?? link;
  if (hostname === "www.google.com" && pathname === "/url") return searchParams.get("q") ?? link;
  if (hostname === "linkprotect.cudasvc.com") return searchParams.get("a") ?? link;
  if (/\.mimecast(protect)?\.com$/.test(hostname)) return searchParams.get("domain") ?? link;
  if (hostname === "urldefense.com") return /^[^_]*__(.*?)__;/.exec(link)?.[1] ?? link;
  if (hostname !== "urldefense.proofpoint.com") return link;
  return searchParams.get("u")?.replace(/-[\dA-F]{2}/g, "/") ?? link;
}

const toBareLink = (link: string) => unwrapLink(link).replace(/^https?\W+/i, "");

/** What is left of a text to compare. It needs no spaces, so it serves every script. */
export function toLetters(text: string) {
  const plain = text
    .replace(WEB_ADDRESS, toBareLink)
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\bwww\.|\p{Variation_Selector}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-");
  return plain.match(MEANINGFUL)?.join("") ?? "";
}

/** Programs make these of a phone number, a street address or a picture. They say nothing that the text does not. */
const isAutomaticLink = (link: string) =>
  /^(tel|cid):|^https:\/\/(www|maps)\.google\.com\/.*[?&]entry=gmail/i.test(link);

/** Takes the targets of links out of a line. Each is given as letters. */
export function splitOffLinks(line: string) {
  const links: string[] = [];
  function takeLink(_bracketed: string, link: string) {
    if (!isAutomaticLink(link)) links.push(toLetters(link.replace(/^mailto:/i, "")));
    return " ";
  }
  return { words: LINK_TARGETS.reduce((rest, target) => rest.replace(target, takeLink), line), links };
}

/** The letters of whatever a mail program might make a link of, and of its host alone. */
export const listLinkables = (words: string) =>
  words
    .split(/[\s<>()[\]"]+/)
    .filter((word) => /\w\.\w/.test(word))
    .flatMap((word) => [word, word.split("/", 3).join("/")].map(toLetters));

export const splitSentences = (words: string) => words.split(/(?<=[.!?…])\s+|(?<=[。！？])/);
