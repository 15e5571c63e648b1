import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import escape from "escape-html";
import type { IconNode } from "lucide";
import sharp from "sharp";
import { optimize } from "svgo";
import { slugify } from "../../schema/spelling";
import type { BrandLogo } from "../read/brand-logos";
import { copyCached, limitConcurrency, shortHash } from "./cache";
import type { Theme } from "./theme";

export interface Picture {
  src: string;
  width: number;
  height: number;
  /** A drawing is decoration, and has none. */
  alt?: string;
  /** Only a photograph has sizes. */
  srcSet?: string;
}

const WIDTHS = [400, 800, 1200, 1600];
const MAX_INLINED = 2000;
const LOGO_HEIGHT = 30;
/** The densest screens have three pixels to one. */
const DENSITY = 3;

/**
 * Upright, and without the camera's data. An SVG becomes pixels, so that nothing in it can run. Given a name instead
 * of bytes, sharp would remember a file that has since been replaced.
 */
const openPicture = (file: string) => sharp(readFileSync(file), { autoOrient: true, failOn: "error" });

/** In turn, or a hundred photographs would be in memory at once. */
const describe = (file: string) =>
  limitConcurrency(async () => {
    const { autoOrient: size, format } = await openPicture(file).metadata();
    return { hash: shortHash(readFileSync(file)), size, format };
  });

/** A small SVG, cleaned, as an address that costs no request. Shown as an image, it can neither run nor load anything. */
function inlined(svg: string) {
  if (svg.length > MAX_INLINED || /<(!ENTITY|text|foreignObject|image)/i.test(svg)) return undefined;
  return optimize(svg, { plugins: ["preset-default", "removeScripts"], datauri: "enc" }).data;
}

export const formatAttributes = (attributes: object) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}="${escape(String(value))}"`)
    .join(" ");

/** Puts pictures and downloads into `publicFolder`, under names that change with their contents. */
export function assetWriter(publicFolder: string, cacheFolder: string, theme: Theme) {
  mkdirSync(join(publicFolder, "assets"), { recursive: true });
  const drawings = new Map<string, string>();

  function write(name: string, extension: string, content: string | Buffer) {
    const src = `/assets/${name}-${shortHash(content)}${extension}`;
    writeFileSync(join(publicFolder, src), content);
    return src;
  }

  const writeSvg = (name: string, attributes: string, body: string) =>
    write(name, ".svg", `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`);

  async function convert(name: string, make: () => Promise<Buffer>) {
    await copyCached(cacheFolder, name, join(publicFolder, "assets", name), make);
    return `/assets/${name}`;
  }

  return {
    drawing(name: string) {
      const file = join(import.meta.dirname, "../../art", `${name}.svg`);
      const svg = () => theme.recolorArt(readFileSync(file, "utf8").replaceAll("\n", ""));
      const src = drawings.get(name) ?? write(name, ".svg", svg());
      drawings.set(name, src);
      return src;
    },

    async photo(file: string, alt: string): Promise<Picture> {
      const { hash, size, format } = await describe(file);
      const widest = format === "svg" ? Infinity : size.width;
      const widths = [...new Set(WIDTHS.map((width) => Math.min(width, widest)))];
      const toWebp = (width: number) => openPicture(file).resize({ width }).webp({ quality: 76 }).toBuffer();
      const sources = await Promise.all(
        widths.map((width) => convert(`${hash}-${width}.webp`, () => toWebp(width))),
      );
      const width = Math.max(...widths);
      return {
        src: sources[1] ?? sources[0] ?? "",
        srcSet: sources.map((src, index) => `${src} ${widths[index]}w`).join(", "),
        width,
        height: Math.max(1, Math.round((width * size.height) / size.width)),
        alt,
      };
    },

    async logo(file: string) {
      const { hash, size, format } = await describe(file);
      const raster = await convert(`${hash}-logo.png`, () =>
        openPicture(file)
          .resize({ height: LOGO_HEIGHT * DENSITY })
          .png({ palette: true })
          .toBuffer(),
      );
      const src = (format === "svg" && inlined(readFileSync(file, "utf8"))) || raster;
      const width = Math.round((LOGO_HEIGHT * size.width) / size.height);
      return { raster, picture: { src, width, height: LOGO_HEIGHT } };
    },

    /** Another firm's logo, from an installed icon set. */
    mark: ({ viewBox, body }: BrandLogo) => writeSvg("mark", `viewBox="${viewBox}"`, body),

    /** Icons side by side, to be used as a mask. */
    iconStrip(icons: IconNode[]) {
      const toTag = ([tag, attributes]: IconNode[number]) => `<${tag} ${formatAttributes(attributes)}/>`;
      const cells = icons.map(
        (icon, index) => `<g transform="translate(${index * 24})">${icon.map(toTag).join("")}</g>`,
      );
      const pen =
        'fill="none" stroke="#000" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"';
      return writeSvg("icons", `viewBox="0 0 ${icons.length * 24} 24" ${pen}`, cells.join(""));
    },

    download: (file: string) => write(slugify(parse(file).name), ".pdf", readFileSync(file)),
  };
}

export type Assets = ReturnType<typeof assetWriter>;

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
  const hash = shortHash(readFileSync(logo), background ?? "");
  for (const [name, make] of Object.entries(icons))
    await copyCached(cacheFolder, `${hash}-${name}`, join(publicFolder, name), make);
}
