import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BuiltPage } from "./built-pages";
import { readCompiled } from "./compiled";

export function writeCrawlerFiles(folder: string, pages: BuiltPage[]) {
  const company = readCompiled("company");
  const urls = pages.map(
    ({ path }) => `  <url><loc>${company.url}${path.replaceAll("&", "&amp;")}</loc></url>`,
  );
  const sitemap = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...urls,
    "</urlset>",
  ];
  // Private pages are not listed: a crawler that may not fetch a page never sees its noindex.
  const robots = ["User-agent: *", "Disallow: /api/", "", `Sitemap: ${company.url}/sitemap.xml`];

  writeFileSync(join(folder, "sitemap.xml"), `${sitemap.join("\n")}\n`);
  writeFileSync(join(folder, "robots.txt"), `${robots.join("\n")}\n`);
}
