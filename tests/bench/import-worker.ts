// Does what `npm run import` does, in a process of its own so that its memory can be told.
import { openAsBlob } from "node:fs";
import { importPart } from "../../functions/src/imports/import-part";
import { suggestTargets, surveyDates } from "../../web/importer/plan";
import { runImport } from "../../web/importer/run-import";
import { openSheet } from "../../web/importer/sheet";
import { connect } from "../support/suite";

const [file, projectId] = process.argv.slice(2);
connect(projectId);

async function importFile() {
  const sheet = await openSheet(await openAsBlob(file));
  const targets = suggestTargets(sheet);
  const plan = { targets, ...surveyDates(sheet, targets.indexOf("date")), timeZone: "Europe/London" };
  const store = (rows) =>
    importPart("bench", { fileName: "bench.csv", asOpen: false, rows }, { id: "bench", name: "Bench" });
  let tally;
  for await (tally of runImport(sheet, plan, store));
  return { imported: tally.imported };
}

const start = performance.now();
const result = await importFile().catch(({ message }) => ({ refusal: message }));
const seconds = Number(((performance.now() - start) / 1_000).toFixed(2));
console.log(
  JSON.stringify({ ...result, seconds, peakMiB: Math.round(process.resourceUsage().maxRSS / 1_024) }),
);
