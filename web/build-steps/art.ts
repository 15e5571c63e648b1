import { readFileSync } from "node:fs";

export const readArt = (name: string) => readFileSync(new URL(`../src/art/${name}.svg`, import.meta.url));
