import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parse } from "csv-parse/sync";
import { environmentSchema } from "../../functions/src/config/config";
import { isUnattended } from "../../functions/src/incoming/author";
import { findSpamSigns } from "../../functions/src/spam/signs";
import { judge } from "./measure";

const { values } = parseArgs({
  options: { "held-out": { type: "boolean", default: false }, misses: { type: "boolean", default: false } },
});
if (values["held-out"] && values.misses)
  throw new Error("What was set aside gives its totals only, never its rows");

const rules = {
  phrases: [],
  marked: [],
  linkLimit: environmentSchema.shape.LINKLIGHT_LIMIT_LINKS.parse(undefined),
};

function judgeRow(row) {
  const { firstName = "", lastName = "", company = "", subject, text: description } = row;
  const isFromMachine = row.via === "mail" && isUnattended(row.email);
  const candidate = { firstName, lastName, company, subject, description, isFromMachine };
  return { ...row, signs: findSpamSigns(candidate, rules) };
}

function countHeld(sample, label) {
  const labelled = sample.filter((row) => row.label === label);
  const held = labelled.filter(({ signs }) => signs.length > 0).length;
  return { share: held / labelled.length, text: `${held} of ${labelled.length}` };
}

for (const name of values["held-out"] ? ["held-out", "second-check"] : ["tuning"]) {
  const rows = parse(readFileSync(new URL(`../spam/${name}.csv`, import.meta.url)), { columns: true }).map(
    judgeRow,
  );
  if (values.misses)
    for (const { label, kind, subject, text, signs } of rows)
      if (signs.length > 0 !== (label === "spam"))
        console.log(`${label}, ${kind} [${signs}]: ${subject} ${text}\n`);

  console.log(`\n${name}.csv, with nothing marked`);
  for (const language of [...new Set(rows.map((row) => row.language))].sort()) {
    const sample = rows.filter((row) => row.language === language);
    const [spam, genuine] = ["spam", "genuine"].map((label) => countHeld(sample, label).text);
    console.log(`  ${language}: held ${spam} spam, and ${genuine} genuine`);
  }

  const [spam, genuine] = ["spam", "genuine"].map((label) => countHeld(rows, label));
  const describe = ({ text, share }) => `${text}, ${(100 * share).toFixed(1)}%`;
  judge(`Spam held: ${describe(spam)}`, spam.share >= 0.7, "at least 70%");
  judge(`Genuine held: ${describe(genuine)}`, genuine.share <= 0.01, "at most 1%");
}
