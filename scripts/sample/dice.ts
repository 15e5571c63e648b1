import { createHash } from "node:crypto";

/** Chance that falls the same way for the same seed. */
export function diceFor(seed: number) {
  let count = 0;
  const next = () => createHash("md5").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (share: number) => next() < share,
    between: (least: number, most: number) => least + Math.floor(next() * (most - least + 1)),
    /** Small values are as likely as large ones of their order, as with prices and waits. */
    scaled: (least: number, most: number) => Math.round(least * (most / least) ** next()),
    pick: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)]!,
    /** Favors the first, as real demand would. */
    favor: <Item>(items: readonly Item[]) => items[Math.floor(next() ** 1.8 * items.length)]!,
  };
}

export type Dice = ReturnType<typeof diceFor>;
