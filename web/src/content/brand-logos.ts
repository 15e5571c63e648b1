import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export interface BrandLogo {
  viewBox: string;
  /** SVG markup. */
  body: string;
}

interface IconSet {
  width?: number;
  height?: number;
  icons: Record<string, { body: string; width?: number; height?: number }>;
}

const sets = new Map<string, IconSet>();

function iconSet(prefix: string) {
  const file = createRequire(import.meta.url).resolve(`@iconify-json/${prefix}/icons.json`);
  const set = sets.get(prefix) ?? (JSON.parse(readFileSync(file, "utf8")) as IconSet);
  sets.set(prefix, set);
  return set;
}

/** Looks up an Iconify name such as "logos:mysql". For loaders only: the sets are many megabytes. */
export function brandLogo(iconifyName: string): BrandLogo {
  const [prefix = "", name = ""] = iconifyName.split(":");
  const set = iconSet(prefix);
  const icon = set.icons[name];
  if (!icon) throw new Error(`Iconify has no logo named ${iconifyName}.`);
  return { viewBox: `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`, body: icon.body };
}
