import { readFileSync } from "node:fs";

const theme = readFileSync(new URL("../src/styles/theme.css", import.meta.url), "utf8");

/** A colour token's value, for what is drawn outside the reach of CSS. */
export function themeColor(name: string) {
  const [, value] = new RegExp(`--color-${name}: ([^;]+);`).exec(theme) ?? [];
  if (!value) throw new Error(`theme.css has no --color-${name}.`);
  return value;
}
