import escape from "escape-html";
import { paths } from "../src/routing/paths";
import { readCompiled } from "./compiled";

/** Adds the tags that only crawlers and feed readers use. They load each page afresh, so the app need not carry them. */
export function crawlerTagger() {
  const structured = readCompiled("structured");
  const feed = readCompiled("facts").paths.includes(paths.articles)
    ? `<link rel="alternate" type="application/atom+xml" title="${escape(readCompiled("company").name)}" href="${paths.feed}"/>`
    : "";

  return (html: string, path: string) => {
    const scripts = (structured[path] ?? []).map(
      (data) =>
        `<script type="application/ld+json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`,
    );
    return html.replace("</head>", () => `${feed}${scripts.join("")}</head>`);
  };
}
