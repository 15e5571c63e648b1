import { parseUrl } from "@contract/url";

const PROTOCOLS = ["https:", "http:", "mailto:", "tel:"];

/** Nothing for a link that is relative, or that would start a script or another program. */
export function parseLink(href: string) {
  const url = parseUrl(href);
  return url && PROTOCOLS.includes(url.protocol) ? url : undefined;
}

/** A host, an e-mail address or a phone number. Letters that only look Latin show as `xn--`. */
export const nameDestination = (url: URL) => url.host || url.pathname;

const WEB_ADDRESS = /^(?:https?:\/\/)?([^\s/?#@]+\.\p{L}{2,})(?:[/?#:]|$)/iu;

const withoutWww = (host: string) => host.replace(/^www\./, "");

/** Whether a link's words are the address of another site than the one that it leads to. */
export function isMisleading(words: string, url: URL) {
  const host = WEB_ADDRESS.exec(
    words
      .replace(/\p{Cf}/gu, "")
      .trim()
      .slice(0, 300),
  )?.[1];
  const named = host && parseLink(`https://${host}`)?.hostname;
  return Boolean(named && !`.${url.hostname}`.endsWith(`.${withoutWww(named)}`));
}

/** A text's web addresses, and the words between them. An address is a link only if it reads as where it leads. */
export function splitLinks(text: string) {
  return text.split(/(https?:\/\/[^\s<>"[\]]*[\p{L}\p{N}/=#_-])/iu).map((words, index) => {
    const url = index % 2 === 1 ? parseLink(words) : undefined;
    const isPlain = url && !url.username && !url.password && words.toLowerCase().startsWith(url.origin);
    return { words, href: isPlain ? url.href : undefined };
  });
}
