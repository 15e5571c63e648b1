import { randomInt } from "node:crypto";

/** Two groups of this length with a hyphen between them, for a person to read out or type. */
export function randomCode(alphabet: string, length: number) {
  const group = () => Array.from({ length }, () => alphabet[randomInt(alphabet.length)]).join("");
  return `${group()}-${group()}`;
}
