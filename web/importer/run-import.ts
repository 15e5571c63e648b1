import type { ImportedRow, PartResult } from "../../functions/src/contract/import";
import { MAX_BODY_BYTES, MAX_ROWS_PER_PART } from "../../functions/src/contract/limits";
import type { Plan } from "./plan";
import { readRow } from "./read-row";
import type { Sheet } from "./sheet";

/** The rest is for the file's name. */
const BYTES_PER_PART = MAX_BODY_BYTES - 4_000;

/**
 * Reads the rows and hands them to `store`, a request's worth at a time. After each it yields the totals so far, whose
 * `leftOut` goes on growing.
 */
export async function* runImport(
  sheet: Sheet,
  plan: Plan,
  store: (rows: ImportedRow[]) => Promise<PartResult>,
) {
  const totals: PartResult = { imported: 0, leftOut: [] };
  let part: ImportedRow[] = [];
  let bytes = 0;

  async function flush() {
    const { imported, leftOut } = await store(part);
    totals.imported += imported;
    totals.leftOut.push(...leftOut);
    [part, bytes] = [[], 0];
  }

  for (const row of sheet.rows()) {
    const read = readRow(row, sheet.headings, plan);
    if ("leftOut" in read) {
      totals.leftOut.push(read.leftOut);
      continue;
    }
    const size = new TextEncoder().encode(JSON.stringify(read.enquiry)).length + 1;
    if (part.length === MAX_ROWS_PER_PART || bytes + size > BYTES_PER_PART) {
      await flush();
      yield { ...totals };
    }
    part.push(read.enquiry);
    bytes += size;
  }
  if (part.length > 0) await flush();
  yield { ...totals, leftOut: totals.leftOut.sort((a, b) => a.row - b.row) };
}
