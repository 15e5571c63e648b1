import { oklch, wcagContrast } from "culori";
import { expect, test } from "vitest";
import { createTheme } from "../../web/compiler/pictures/theme";

const DARK = ["ink", "ink-raised", "ink-active"];
const LIGHT = ["white", "mist", "tint"];
const pairs = (fronts, backs, least) => fronts.flatMap((front) => backs.map((back) => [front, back, least]));

const PAIRS = [
  ...pairs(["white", "on-ink-body", "on-ink-muted", "brand", "brand-hover"], DARK, 4.5),
  ...pairs(["ink", "body", "muted", "action", "action-hover"], LIGHT, 4.5),
  ...pairs(["edge"], ["white", "mist"], 3),
  ...pairs(["ink-edge"], ["ink", "ink-raised"], 3),
];

test.each([
  "#5cc8ff",
  "#ffffff",
  "#fffbe6",
  "#ffff00",
  "#000000",
  "#10002b",
  "#808080",
  "#595959",
  "#c2185b",
  "#ff0000",
  "#00ff00",
  "#0000ff",
  "#ff8800",
])("the theme of %s holds its contrasts", (brandColor) => {
  const { colors } = createTheme(brandColor);
  expect(PAIRS.filter(([front, back, least]) => wcagContrast(colors[front], colors[back]) < least)).toEqual(
    [],
  );
});

test.each([
  ["#ffcc00", "brand"],
  ["#c2185b", "action"],
])("%s itself is the colour of the role %s", (brandColor, role) => {
  expect(createTheme(brandColor).colors[role]).toBe(brandColor);
});

test("the colour that the site was drawn in changes nothing", () => {
  expect(createTheme("#5cc8ff").changesCss).toBe(":root{}\n");
});

test("art takes the brand's hue, but its green light stays green", () => {
  const art = createTheme("#c2185b").recolorArt('<path fill="#5CC8FF" stroke="#4ADE9B"/>');
  const [fill, stroke] = art.match(/#\w+/g);
  expect(oklch(fill).h).toBeCloseTo(oklch("#c2185b").h, -1);
  expect(stroke).toBe("#4ADE9B");
});

test("a grey brand gives greys", () => {
  const { ink, brand, action } = createTheme("#808080").colors;
  for (const hex of [ink, brand, action]) expect(hex).toMatch(/^#(..)\1\1$/);
});
