import type { Dice } from "./dice";
import { BEGINNINGS, ENDINGS } from "./names";
import { SLOTS } from "./phrases";

const INNERMOST = /\{([^{}]*)\}/g;

export const inventName = ({ pick }: Dice) => pick(BEGINNINGS) + pick(ENDINGS);

function fill(dice: Dice, slot: string) {
  if (slot === "name") return inventName(dice);
  const range = /^(\d+)-(\d+)$/.exec(slot);
  if (range) return String(dice.between(Number(range[1]), Number(range[2])));
  return dice.pick(SLOTS[slot] ?? slot.split("|"));
}

/** So many different ones of these phrases, filled in. */
export function write(dice: Dice, phrases: string[], count = 1) {
  const first = dice.between(0, phrases.length - 1);
  let text = [...phrases, ...phrases].slice(first, first + count).join(" ");
  while (text.includes("{")) text = text.replace(INNERMOST, (_, slot: string) => fill(dice, slot));
  return text;
}
