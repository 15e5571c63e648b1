import { splitWords } from "./own-words";
import { listTerms, toPlainText } from "./terms";
import lines from "./word-weights.json" with { type: "json" };

// The weights are fitted to invented samples by tests/spam/train.ts. Nothing is learnt from a site's own messages.

/** Fewer different words say too little about their writer. */
const MIN_WORDS = 10;

/** With this, the whole filter holds 0.5% of the genuine training samples in cross-validation. */
const POINTS_PER_LOG_ODDS = 2;

let weights: Map<string, number> | undefined;

/** Made on first use, as the phrases are, since most functions never judge a message. */
const getWeights = () =>
  (weights ??= new Map(lines.flatMap(({ weight, terms }) => terms.split(",").map((term) => [term, weight]))));

/** Points for how much more the words are like spam's than like customers'. Below zero, they are more a customer's. */
export function weighWords(subject: string, body: string) {
  const text = toPlainText(subject, body);
  if (new Set(splitWords(text)).size < MIN_WORDS) return 0;
  const terms = listTerms(text);
  const logOdds =
    terms.reduce((sum, term) => sum + (getWeights().get(term) ?? 0), 0) / Math.sqrt(terms.length);
  return POINTS_PER_LOG_ODDS * logOdds;
}
