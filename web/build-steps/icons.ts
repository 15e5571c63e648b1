import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";
import { readArt } from "./art";
import { themeColor } from "./theme-color";

function logoPng(size: number, background?: string) {
  return new Resvg(readArt("logo"), {
    background,
    fitTo: { mode: "width", value: size },
    font: { loadSystemFonts: false },
  })
    .render()
    .asPng();
}

/** An ICO file may hold a PNG, behind a 22-byte header. */
function ico(size: number) {
  const png = logoPng(size);
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

/** For the clients that ask for these two names whatever the page says. */
export function writeIcons(folder: string) {
  writeFileSync(join(folder, "favicon.ico"), ico(48));
  writeFileSync(join(folder, "apple-touch-icon.png"), logoPng(180, themeColor("ink-raised")));
}
