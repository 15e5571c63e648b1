import { readFileSync } from "node:fs";
import { join } from "node:path";
import { clampChroma, formatHex, oklch, wcagContrast, wcagLuminance } from "culori";

const sheet = readFileSync(join(import.meta.dirname, "../../src/styles/theme.css"), "utf8");

/** The colours that the site and its art were drawn in. */
const DRAWN: Record<string, string> = Object.fromEntries(
  Array.from(sheet.matchAll(/--color-([\w-]+): (#\w+);/g), ([, name = "", hex = ""]) => [name, hex]),
);

const TEXT_CONTRAST = 4.6;
/** In OKLCH. Green, amber and red mean something, so they stay. */
const isBlue = (hue = 0) => hue > 200 && hue < 275;

/** The colour of that hue and about that chroma which has this WCAG luminance. */
function withLuminance(h: number | undefined, c: number, luminance: number) {
  const at = (l: number) => formatHex(clampChroma({ mode: "oklch", l, c, h }, "oklch"));
  let [dark, light] = [0, 1];
  for (let step = 0; step < 14; step++) {
    const middle = (dark + light) / 2;
    if (wcagLuminance(at(middle)) < luminance) dark = middle;
    else light = middle;
  }
  return at(light);
}

const toCss = (colors: [string, string][]) =>
  `:root{${colors.map(([name, hex]) => `--color-${name}:${hex}`).join(";")}}\n`;

/**
 * The theme that follows from one colour. Every blue takes its hue and keeps its own luminance, and contrast is a
 * ratio of luminances, so each pair that was legible stays so.
 */
export function createTheme(brandColor: string) {
  const { h, c = 0 } = oklch(brandColor) ?? {};
  const vividness = Math.min(c / (oklch(DRAWN.brand)?.c ?? 1), 1.2);
  const known = new Map<string, string>();

  function recolor(hex: string) {
    const drawn = oklch(hex);
    if (brandColor === DRAWN.brand || !drawn || !isBlue(drawn.h)) return hex;
    // Dark blue can be rich, where dark red or yellow of the same chroma turns muddy.
    const chroma = drawn.c * vividness * (drawn.l < 0.45 ? 0.6 : 1);
    if (!known.has(hex)) known.set(hex, withLuminance(h, chroma, wcagLuminance(hex)));
    return known.get(hex) ?? hex;
  }

  const colors = Object.fromEntries(Object.entries(DRAWN).map(([name, hex]) => [name, recolor(hex)]));
  const readsOn = (surface: string) => wcagContrast(brandColor, colors[surface] ?? "") >= TEXT_CONTRAST;
  const luminance = wcagLuminance(brandColor);
  // The colour itself is used in the one role for which it has the contrast, if any.
  if (brandColor !== DRAWN.brand && readsOn("ink-active")) {
    colors.brand = brandColor;
    colors["brand-hover"] = withLuminance(h, c, luminance + (1 - luminance) / 4);
  } else if (readsOn("tint") && luminance > 0.03) {
    colors.action = brandColor;
    colors["action-hover"] = withLuminance(h, c, luminance * 0.7);
  }

  return {
    colors,
    css: toCss(Object.entries(colors)),
    /** For pages that have the drawn theme already. */
    changesCss: toCss(Object.entries(colors).filter(([name, hex]) => hex !== DRAWN[name])),
    recolorArt: (svg: string) => svg.replace(/(?<=(?:fill|stroke|color)=")#[\da-f]+/gi, recolor),
  };
}

export type Theme = ReturnType<typeof createTheme>;
