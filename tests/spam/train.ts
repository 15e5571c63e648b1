// Fits the filter's word weights to the tuning and training samples, by logistic regression.
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { findOwnWords } from "../../functions/src/spam/own-words";
import { listTerms, toPlainText } from "../../functions/src/spam/terms";

const OUTPUT = new URL("../../functions/src/spam/word-weights.json", import.meta.url);

/** A term of one sample alone says nothing of the next. */
const MIN_SAMPLES = 2;
const PENALTY = 0.1;
const [STEPS, STEP_SIZE, MOMENTUM] = [2_000, 0.005, 0.98];

const samples = ["tuning", "training"]
  .flatMap((name) => parse(readFileSync(new URL(`${name}.csv`, import.meta.url)), { columns: true }))
  .map(({ label, firstName = "", lastName = "", subject, text }) => ({
    isSpam: label === "spam",
    terms: listTerms(toPlainText(subject, findOwnWords(text, `${firstName} ${lastName}`).body))
      // Another company has another name.
      .filter((term) => !term.includes("linkl")),
  }));

const counts = new Map();
for (const { isSpam, terms } of samples) {
  for (const term of terms) {
    if (!counts.has(term)) counts.set(term, { spam: 0, genuine: 0 });
    counts.get(term)[isSpam ? "spam" : "genuine"]++;
  }
}

const vocabulary = [...counts].filter(([, { spam, genuine }]) => spam + genuine >= MIN_SAMPLES).sort();
const total = (label) => vocabulary.reduce((sum, [, count]) => sum + count[label] + 1, 0);
const balance = total("genuine") / total("spam");

/** A term that leans to one side is let off part of its penalty, which suits short texts. */
const features = new Map(
  vocabulary.map(([term, { spam, genuine }]) => {
    const lean = Math.sqrt(Math.abs(Math.log((balance * (spam + 1)) / (genuine + 1))));
    return [term, { lean, weight: 0, gradient: 0, velocity: 0 }];
  }),
);
const rows = samples.map(({ isSpam, terms }) => ({
  target: Number(isSpam),
  scale: 1 / Math.sqrt(terms.length),
  present: terms.flatMap((term) => features.get(term) ?? []),
}));

// There is no intercept, so that a text in an unknown language has even odds.
for (let step = 0; step < STEPS; step++) {
  for (const each of features.values()) each.gradient = PENALTY * each.weight;
  for (const { target, scale, present } of rows) {
    const logOdds = present.reduce((sum, { weight, lean }) => sum + weight * lean * scale, 0);
    const error = 1 / (1 + Math.exp(-logOdds)) - target;
    for (const each of present) each.gradient += error * each.lean * scale;
  }
  for (const each of features.values()) {
    each.velocity = MOMENTUM * each.velocity - STEP_SIZE * each.gradient;
    each.weight += each.velocity;
  }
}

// In steps of a quarter, so that the file has a line for each weight and leaves out the terms that hardly count.
const termsByWeight = new Map();
for (const [term, { weight, lean }] of features) {
  const rounded = Math.round(4 * weight * lean) / 4;
  if (rounded) termsByWeight.set(rounded, [...(termsByWeight.get(rounded) ?? []), term]);
}
const terms = [...termsByWeight]
  .sort(([a], [b]) => b - a)
  .map(([weight, each]) => JSON.stringify({ weight, terms: each.join() }));
writeFileSync(OUTPUT, `[\n${terms.join(",\n")}\n]\n`);
console.log(
  `${[...termsByWeight.values()].flat().length} terms are weighed, from ${samples.length} samples.`,
);
