import { randomUUID } from "node:crypto";
import { openAsBlob, statSync } from "node:fs";
import { basename } from "node:path";
import { pluralise } from "../../functions/src/contract/figures";
import { importPart, listImports, readSettings, takeImportBack } from "../../functions/src/for-scripts";
import { TARGETS } from "../../web/importer/columns";
import { nameEncoding, toEncodingLabel } from "../../web/importer/encoding";
import {
  countPastRetention,
  describeMissingColumn,
  suggestTargets,
  surveyDates,
  suggestTimeZone,
  type Plan,
} from "../../web/importer/plan";
import { createRowReader } from "../../web/importer/read-row";
import { runImport, type Totals } from "../../web/importer/run-import";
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
  yearFirst?: boolean;
  encoding?: string;
  preview?: boolean;
}

const importFailure = (problem: string) => new Failure(`${problem}\nNothing was imported.`);

/** A terminal would obey the control codes in a visitor's text. */
const printable = (text: string) => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");

const SHOWN_ENCODINGS = 6;

async function openFile(file: string, encoding?: string) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Failure(`There is no file ${file}`);
  const chosen = encoding === undefined ? undefined : toEncodingLabel(encoding);
  if (chosen === null)
    throw importFailure(`"${encoding}" is not an encoding. Try utf-8, windows-1252, macintosh or shift_jis.`);
  const sheet = await openSheet(await openAsBlob(file), chosen).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? importFailure(error.message) : error;
  });
  if (sheet.encoding.isCertain) return sheet;
  const choices = sheet.encoding.choices
    .slice(0, SHOWN_ENCODINGS)
    .map(({ label, sample }) => `\n  --encoding ${label.padEnd(16)}${printable(sample)}`);
  throw importFailure(
    `The file's encoding is not certain. Add the option whose letters look right:${choices.join("")}`,
  );
}

function planImport(sheet: Sheet, { dayFirst, monthFirst, yearFirst }: ImportOptions): Plan {
  const targets = suggestTargets(sheet);
  const missingColumn = describeMissingColumn(targets);
  if (missingColumn)
    throw importFailure(
      `${missingColumn}. Head it Date, Email or Phone, or import the file in Settings, where you can choose.`,
    );

  const { order: shown, orders, unclear } = surveyDates(sheet, targets.indexOf("date"));
  const isChosen = { "day-first": dayFirst, "month-first": monthFirst, "year-first": yearFirst };
  const order = shown ?? orders.find((each) => isChosen[each]);
  if (unclear && !order)
    throw importFailure(
      `${JSON.stringify(unclear)} could be read in more than one way. Add ${orders.map((each) => `--${each}`).join(" or ")}.`,
    );
  return { targets, order, timeZone: suggestTimeZone(sheet, targets, siteFacts().company.timeZone) };
}

async function storeRows(sheet: Sheet, plan: Plan, id: string, part: { fileName: string; asOpen: boolean }) {
  const report = progress("Went through", sheet.rowCount);
  let [result, done]: [Totals, number] = [{ imported: 0, leftOut: [], warnings: [] }, 0];
  for await (result of runImport(sheet, plan, (rows) => importPart(id, { ...part, rows }, OPERATOR))) {
    const through = result.imported + result.leftOut.length;
    report(through - done);
    done = through;
  }
  return result;
}

export async function importFile(file: string, options: ImportOptions) {
  const sheet = await openFile(file, options.encoding);
  await buildIfStale();
  const plan = planImport(sheet, options);
  // The preview's standard output holds only its rows.
  (options.preview ? console.error : console.log)(
    `Read as ${nameEncoding(sheet.encoding.label)}. If letters look wrong, name another with --encoding.`,
  );
  if (options.preview) {
    const readRow = createRowReader(sheet.headings, plan);
    for (const row of sheet.rows())
      console.log(
        printable(
          JSON.stringify(readRow(row), (key, value: unknown) => (key === "formerly" ? undefined : value)),
        ),
      );
    return;
  }

  await connect(options.project);
  for (const [column, heading] of sheet.headings.entries())
    console.log(`  ${printable(heading)} → ${TARGETS[plan.targets[column]!]}`);
  const id = randomUUID();
  const part = { fileName: basename(file), asOpen: options.open ?? false };
  const { imported, leftOut, warnings } = await storeRows(sheet, plan, id, part);

  for (const { row, reason } of warnings) console.log(`Row ${row}: ${printable(reason)}.`);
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
