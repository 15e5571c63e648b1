import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";

export interface BuiltPage {
  file: string;
  path: string;
  html: string;
  isIndexed: boolean;
}

/** The later steps work from the pages' own HTML, so they cannot disagree with it. */
export function readBuiltPages(folder: string): BuiltPage[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".html"))
    .sort()
    .map((name) => {
      const file = join(folder, name);
      const html = readFileSync(file, "utf8");
      const path = `/${name.replaceAll(sep, "/").replace(/\/?index\.html$/, "")}`;
      return { file, path, html, isIndexed: html.includes('rel="canonical"') };
    });
}
