import type { NavigationLink } from "@compiler/assemble/links";

/** Below this share of common letter pairs, a suggestion would be a wild guess. */
const LEAST_LIKENESS = 0.5;

const lettersOf = (text: string) =>
  text
    .toLowerCase()
    .replace(/(index)?\.html?$|%[\da-f]{2}/g, "")
    .replace(/[^a-z\d]/g, "");

function pairsOf(text: string) {
  const letters = lettersOf(text);
  return new Set(Array.from(letters.slice(1), (letter, index) => letters.charAt(index) + letter));
}

/** The Sørensen–Dice coefficient of two texts' letter pairs. */
function likeness(one: string, other: string) {
  const [ours, theirs] = [pairsOf(one), pairsOf(other)];
  return (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size || 1);
}

/** The page that a wrong address probably meant. It is certain when only case and punctuation differ. */
export function closestPage(address: string, pages: NavigationLink[]) {
  const same = pages.find(({ path }) => lettersOf(path) === lettersOf(address));
  if (same) return { ...same, isCertain: true };

  const [best] = pages
    .map((page) => ({ page, score: Math.max(likeness(address, page.path), likeness(address, page.name)) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score >= LEAST_LIKENESS ? { ...best.page, isCertain: false } : undefined;
}
