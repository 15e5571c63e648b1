import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readCompiled } from "../compiler/output";
import { paths } from "../schema/paths";
import { readBuiltPages, withCaseRedirect, withPassedDatesHidden, withScriptPolicy } from "./built-pages";
import { crawlerTagger, writeCrawlerFiles } from "./crawlers";
import { callFirst, paintFirst } from "./paint-first";
import { writePreviews } from "./previews";

/** Turns the router's prerendered output into the folder that Hosting serves. */
export async function finishSite(folder: string) {
  const notFound = readFileSync(join(folder, paths.notFound, "index.html"), "utf8");
  for (const unused of [paths.notFound, `${paths.notFound}.data`, "__spa-fallback.html"]) {
    rmSync(join(folder, unused), { recursive: true });
  }

  const pages = readBuiltPages(folder);
  const withCrawlerTags = crawlerTagger();
  for (const { file, path, isIndexed, html: bare } of pages) {
    const html = isIndexed ? withPassedDatesHidden(withCrawlerTags(bare, path)) : bare;
    // The other pages are of little use until their script runs, so theirs starts at once.
    const start = isIndexed ? paintFirst : path.startsWith(paths.dashboard) ? callFirst : undefined;
    writeFileSync(file, withScriptPolicy(start?.(html, folder) ?? html));
  }
  const { redirects } = readCompiled("facts");
  writeFileSync(join(folder, "404.html"), withScriptPolicy(withCaseRedirect(notFound, pages, redirects)));

  const indexed = pages.filter((page) => page.isIndexed);
  writeCrawlerFiles(folder, indexed);

  await writePreviews(folder, indexed);
}
