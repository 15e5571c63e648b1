import { hash } from "node:crypto";

/** Random choices that are the same for the same seed. */
export function seededRandom(seed: number) {
  let count = 0;
  const next = () => hash("md5", `${seed} ${count++}`, "buffer").readUInt32BE() / 2 ** 32;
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

export type Random = ReturnType<typeof seededRandom>;
