import { unescape } from "node:querystring";
import { didYouMean } from "../../schema/spelling";
import { paths } from "../../src/routing/paths";
import { aliasesOf, categoryPath, publishedPages } from "../read/addresses";
import type { Entry } from "../read/entries";
import type { Media } from "../read/media";

const OUTSIDE = /^(https?:\/\/|mailto:|tel:)/i;

export type LinkTarget = { href: string } | { download: string } | { problem: string };

/** Says where a link that was written by hand leads, or why it leads nowhere. */
export function linkResolver(entries: Entry[], media: Media) {
  const targets = new Map<string, string>();
  const add = (path: string, target = path) => targets.set(path.toLowerCase(), target);
  for (const { entry, path } of publishedPages(entries)) {
    for (const alias of [...aliasesOf(entry), path]) add(alias, path);
    if (entry.kind === "articles") add(paths.feed);
    if (entry.kind === "articles" && typeof entry.raw.category === "string")
      add(categoryPath(entry.raw.category));
  }
  add(paths.login);
  const ownOrigin = (entries.find(({ kind }) => kind === "company")?.data as { url: string } | undefined)
    ?.url;

  return (written: string, anchors: string[] = []): LinkTarget => {
    const link = ownOrigin && written.startsWith(`${ownOrigin}/`) ? written.slice(ownOrigin.length) : written;
    const refuse = (problem: string) => ({ problem: `The link "${written}" ${problem}` });
    if (OUTSIDE.test(link))
      return URL.canParse(link) ? { href: link } : refuse("is not a web address. Mend it.");

    const [, path = "", rest = ""] = /^([^?#]*)(.*)$/s.exec(link) ?? [];
    if (!path && rest.startsWith("#")) {
      const known = anchors.map((id) => `#${id}`);
      return known.includes(rest)
        ? { href: rest }
        : refuse(`names no heading of this text.${didYouMean(rest, known)}`);
    }
    const file = /\.pdf$/i.test(path) && media.find(path);
    if (file) return { download: file };
    if (!path.startsWith("/"))
      return refuse("leads nowhere. Begin it with / for a page of this site, or with https://.");

    const target = targets.get(
      unescape(path)
        .replace(/(.)\/$/, "$1")
        .toLowerCase(),
    );
    if (target) return { href: target + rest };
    return refuse(
      `leads to no page.${didYouMean(path, [...new Set(targets.values())])} Mend it, or remove it.`,
    );
  };
}

export type ResolveLink = ReturnType<typeof linkResolver>;
