import escape from "escape-html";
import { Feed } from "feed";
import { paths } from "../../src/routing/paths";
import type { Content } from "../resolve/resolve-content";

const NEWEST = 20;

/** The newest articles, whole, as Atom. */
export function feedOf({ company, articles, articleIndex }: Content) {
  const { url, name, locale } = company;
  // Noon, so that a reader shows the same day in nearly every zone.
  const timeOf = (day = "") => new Date(`${day}T12:00Z`);
  const feed = new Feed({
    id: url + paths.articles,
    link: url + paths.articles,
    title: `${name}: ${articleIndex?.name}`,
    description: articleIndex?.summary,
    language: locale,
    author: { name },
    updated: timeOf(articles[0]?.date),
    feedLinks: { atom: url + paths.feed },
    generator: false,
  });
  for (const { path, title, summary, date, author = name, category, body } of articles.slice(0, NEWEST)) {
    const html = body.blocks
      .map((block) => (block.language ? `<pre>${block.html}</pre>` : block.html))
      .join("");
    // The library leaves < bare in an attribute, which would break the whole feed.
    const label = category?.replaceAll("<", "‹");
    feed.addItem({
      id: url + path,
      link: url + path,
      // Atom takes these two as HTML.
      title: escape(title),
      description: escape(summary),
      date: timeOf(date),
      published: timeOf(date),
      author: [{ name: author }],
      category: label ? [{ name: label, term: label }] : [],
      content: html
        .replace(/ (srcset|sizes)="[^"]*"/g, "")
        .replace(/(?<= (?:href|src)=")(?=[/#])(#?)/g, (anchor) => url + (anchor && path + anchor)),
    });
  }
  return feed.atom1();
}
