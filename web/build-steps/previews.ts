import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { renderAsync } from "@resvg/resvg-js";
import { createElement as h } from "react";
import satori from "satori";
import { company } from "../src/content/company";
import { previewImage } from "../src/site/meta/preview-image";
import { readArt } from "./art";
import type { BuiltPage } from "./built-pages";
import { themeColor } from "./theme-color";

const { width, height } = previewImage;
// Satori reads neither WOFF2 nor variable fonts, so this is a static cut of the site's font.
const geist = createRequire(import.meta.url).resolve("@fontsource/geist/files/geist-latin-500-normal.woff");
const fonts = [{ name: "Geist", data: readFileSync(geist) }];

const dataUrl = (svg: Buffer) => `data:image/svg+xml;base64,${svg.toString("base64")}`;

function card(title: string, scene: Buffer) {
  const at = (left: number, top: number) => ({ position: "absolute", left, top }) as const;
  const heading = {
    display: "flex",
    width: 500,
    height: 370,
    alignItems: "center",
    fontSize: 62,
    lineHeight: 1.05,
  };
  return h(
    "div",
    { style: { display: "flex", width, height, background: themeColor("ink"), color: "white" } },
    h("img", { src: dataUrl(scene), width: 660, height: 495, style: at(540, 68) }),
    h("img", { src: dataUrl(readArt("logo")), width: 52, height: 52, style: at(64, 60) }),
    h("div", { style: { ...at(132, 62), fontSize: 36, letterSpacing: -1 } }, company.name),
    h("div", { style: { ...at(64, 135), ...heading, letterSpacing: -2.4 } }, title),
    h(
      "div",
      { style: { ...at(64, 532), fontSize: 26, color: themeColor("brand") } },
      new URL(company.url).host,
    ),
  );
}

function titleOf({ html }: BuiltPage) {
  const [, title = ""] = /property="og:title" content="([^"]*)"/.exec(html) ?? [];
  return title.replaceAll("&#x27;", "'").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
}

function sceneOf({ html }: BuiltPage, folder: string) {
  const [, src] = /<img src="([^"]+)"[^>]*fetchPriority="high"/.exec(html) ?? [];
  return src ? readFileSync(join(folder, src)) : readArt("sd-wan");
}

/** Draws each page's link preview from its title and its hero's picture. */
export async function writePreviews(folder: string, pages: BuiltPage[]) {
  await Promise.all(
    pages.map(async (page) => {
      const svg = await satori(card(titleOf(page), sceneOf(page, folder)), { width, height, fonts });
      const image = await renderAsync(svg, { font: { loadSystemFonts: false } });
      const file = join(folder, previewImage.pathFor(page.path));
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, image.asPng());
    }),
  );
}
