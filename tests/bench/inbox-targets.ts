import { judge } from "./measure";

export const SMALL = 10_000;
const LARGE = 100_000;

/** The most for each figure. One that depends on a run that was not made comes out as NaN. */
function limitsAt(size, bySize) {
  const [own = {}, other = {}] = bySize[SMALL] ?? [];
  if (size === SMALL) {
    return {
      "first cards ms": 0.3 * other["first cards ms"],
      "first search ms": 0.08 * other["first search ms"],
      "link into a search ms": 0.3 * other["first cards ms"] + 0.08 * other["first search ms"],
      "text search ms": 0.25 * other["text search ms"],
      "reads on opening": 160,
      "reads for a first search": 100,
      "reads for a text search": 100,
      "reads for Insights": 100,
      "keystroke ms, slowest": 1 * other["keystroke ms, slowest"],
      "heap MB": 30,
    };
  }
  if (size !== LARGE) return {};
  const firstCards = 1 * bySize[LARGE][1]?.["first cards ms"];
  return {
    "first cards ms": firstCards,
    "first search ms": 0.5 * other["first search ms"],
    "link into a search ms": firstCards + 0.5 * other["first search ms"],
    "text search ms, first results": 0.5 * other["first search ms"],
    "reads on opening": 260,
    "reads for a first search": 300,
    "reads for a text search": 300,
    "reads for Insights": 300,
    "keystroke ms, slowest": 2 * own["keystroke ms, slowest"],
    "heap MB": 100,
  };
}

export function judgeInbox(size, bySize) {
  const [own] = bySize[size];
  const limits = { ...limitsAt(size, bySize), "listeners after 50 views": own.listeners };
  for (const [name, limit] of Object.entries(limits)) {
    if (Number.isNaN(limit)) console.log(`        ${size}: ${name} needs --against, and a run at ${SMALL}`);
    else judge(`${size}: ${name} ${own[name]}`, own[name] <= limit, `at most ${Math.round(limit)}`);
  }
}
