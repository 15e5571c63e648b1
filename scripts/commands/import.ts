import { randomUUID } from "node:crypto";
import { openAsBlob, statSync } from "node:fs";
import { basename } from "node:path";
import { pluralise } from "../../functions/src/contract/figures";
import type { PartResult } from "../../functions/src/contract/import";
import { importPart, listImports, readSettings, takeImportBack } from "../../functions/src/for-scripts";
import { TARGETS } from "../../web/importer/columns";
import {
  countPastRetention,
  describeMissingColumn,
  suggestTargets,
  surveyDates,
  suggestTimeZone,
  type Plan,
} from "../../web/importer/plan";
import { readRow } from "../../web/importer/read-row";
import { runImport } from "../../web/importer/run-import";
import { openSheet, UnreadableFile, type Sheet } from "../../web/importer/sheet";
import { takeAllBack } from "../../web/importer/take-back";
import { connect, OPERATOR } from "../connection/connect";
import { buildIfStale, siteFacts } from "../project/build";
import { commandLine } from "../project/folders";
import { Failure } from "../terminal/failure";
import { progress } from "../terminal/progress";

export interface ImportOptions {
  project?: string;
  open?: boolean;
  dayFirst?: boolean;
  monthFirst?: boolean;
  preview?: boolean;
}

const importFailure = (problem: string) => new Failure(`${problem}\nNothing was imported.`);

async function openFile(file: string) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Failure(`There is no file ${file}`);
  return openSheet(await openAsBlob(file)).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? importFailure(error.message) : error;
  });
}

function planImport(sheet: Sheet, { dayFirst, monthFirst }: ImportOptions): Plan {
  const targets = suggestTargets(sheet);
  const missingColumn = describeMissingColumn(targets);
  if (missingColumn)
    throw importFailure(
      `${missingColumn}. Head it Date, Email or Phone, or import the file in Settings, where you can choose.`,
    );

  const { order: shown, unclear } = surveyDates(sheet, targets.indexOf("date"));
  const order = shown ?? (dayFirst ? "day-first" : monthFirst ? "month-first" : undefined);
  if (unclear && !order)
    throw importFailure(
      `${JSON.stringify(unclear)} could be read in two ways. Add --day-first or --month-first.`,
    );
  return { targets, order, timeZone: suggestTimeZone(sheet, targets, siteFacts().company.timeZone) };
}

/** A terminal would obey the control codes in a visitor's text. */
const printable = (text: string) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");

async function storeRows(sheet: Sheet, plan: Plan, id: string, part: { fileName: string; asOpen: boolean }) {
  const report = progress("Went through", sheet.rowCount);
  let [result, done]: [PartResult, number] = [{ imported: 0, leftOut: [] }, 0];
  for await (result of runImport(sheet, plan, (rows) => importPart(id, { ...part, rows }, OPERATOR))) {
    const through = result.imported + result.leftOut.length;
    report(through - done);
    done = through;
  }
  return result;
}

export async function importFile(file: string, options: ImportOptions) {
  const sheet = await openFile(file);
  await buildIfStale();
  const plan = planImport(sheet, options);
  if (options.preview) {
    for (const row of sheet.rows())
      console.log(printable(JSON.stringify(readRow(row, sheet.headings, plan))));
    return;
  }

  await connect(options.project);
  for (const [column, heading] of sheet.headings.entries())
    console.log(`  ${printable(heading)} → ${TARGETS[plan.targets[column]!]}`);
  const id = randomUUID();
  const part = { fileName: basename(file), asOpen: options.open ?? false };
  const { imported, leftOut } = await storeRows(sheet, plan, id, part);

  for (const { row, reason } of leftOut) console.log(`Row ${row} was left out: ${printable(reason)}.`);
  console.log(
    `Imported ${pluralise(imported, "message")}, and left out ${pluralise(leftOut.length, "row")}.`,
  );
  if (imported === 0) return;
  console.log(`To take them back: ${commandLine("import", `--take-back ${id}`)}`);
  const { retentionDays } = await readSettings();
  const expiring = countPastRetention(sheet, plan.targets.indexOf("date"), retentionDays, plan.order);
  if (expiring > 0)
    console.log(
      `Warning: retention keeps ${retentionDays} days, so tonight it erases ${pluralise(expiring, "row")} of this file. Lengthen it in Settings to keep them.`,
    );
}

export async function takeBack(id: string, { project }: ImportOptions) {
  await connect(project);
  const imports = await listImports();
  if (!imports.some((each) => each.id === id)) {
    const known = imports.map(({ id, at, fileName }) => `\n  ${id}  ${at}  ${printable(fileName)}`).join("");
    throw new Failure(`There is no import ${id}.${known && ` There are:${known}`}`);
  }

  const { erased, wordOnKept = "" } = await takeAllBack(() => takeImportBack(id, OPERATOR));
  console.log(`Took back ${pluralise(erased, "message")}. ${wordOnKept}`.trim());
}
