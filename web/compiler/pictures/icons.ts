import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { openPicture } from "./assets";
import { cached, hashOf } from "./cache";
import type { Theme } from "./theme";

/** On the header's colour, for which the logo was chosen. */
const square = (logo: string, size: number, background = "") =>
  openPicture(logo)
    .resize(size, size, { fit: "contain", background })
    .flatten({ background })
    .png({ palette: true })
    .toBuffer();

/** An ICO file may hold a PNG, behind a 22-byte header. */
function ico(png: Buffer, size: number) {
  const header = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  header.writeUInt32LE(png.length, 14);
  return Buffer.concat([header, png]);
}

/** Clients ask for these two names whatever a page says. */
export async function writeIcons(publicFolder: string, cacheFolder: string, logo: string, { colors }: Theme) {
  const background = colors["ink-raised"];
  const icons = {
    "favicon.ico": async () => ico(await square(logo, 48, background), 48),
    "apple-touch-icon.png": () => square(logo, 180, background),
  };
  for (const [name, make] of Object.entries(icons)) {
    const file = await cached(cacheFolder, `${hashOf(readFileSync(logo), background ?? "")}-${name}`, make);
    copyFileSync(file, join(publicFolder, name));
  }
}
