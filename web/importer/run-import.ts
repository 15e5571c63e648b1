import {
  toIdentity,
  type ImportedRow,
  type LeftOut,
  type PartResult,
} from "../../functions/src/contract/import";
import { MAX_BODY_BYTES, MAX_ROWS_PER_PART } from "../../functions/src/contract/limits";
import type { Plan } from "./plan";
import { createRowReader, toIdentityKey } from "./read-row";
import type { Sheet } from "./sheet";

/** The rest is for the file's name. */
const BYTES_PER_PART = MAX_BODY_BYTES - 4_000;

export interface Totals extends PartResult {
  /** About rows that were imported. */
  warnings: LeftOut[];
}

async function digest(text: string) {
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return String.fromCharCode(...new Uint16Array(hash, 0, 8));
}

/**
 * Rows that differ in any cell are different enquiries, even where the server would take them for one. This numbers
 * them from 0, and gives a true repeat the number of its first. Only digests are kept, to spare memory.
 */
function createVariantCounter() {
  const [variants, counts] = [new Map<string, number>(), new Map<string, number>()];
  return async (enquiry: ImportedRow, cells: string[]) => {
    const [key, whole] = await Promise.all([
      digest(toIdentityKey(toIdentity(enquiry))),
      digest(JSON.stringify(cells.map((cell) => cell.trim()))),
    ]);
    if (!variants.has(whole)) {
      variants.set(whole, counts.get(key) ?? 0);
      counts.set(key, variants.get(whole)! + 1);
    }
    return variants.get(whole)!;
  };
}

/**
 * Reads the rows and hands them to `store`, a request's worth at a time. After each it yields the totals so far, whose
 * lists go on growing.
 */
export async function* runImport(
  sheet: Sheet,
  plan: Plan,
  store: (rows: ImportedRow[]) => Promise<PartResult>,
) {
  const [readRow, findVariant] = [createRowReader(sheet.headings, plan), createVariantCounter()];
  const totals: Totals = { imported: 0, leftOut: [], warnings: [] };
  let warnings: LeftOut[] = [];
  let part: ImportedRow[] = [];
  let bytes = 0;

  async function flush() {
    const { imported, leftOut } = await store(part);
    totals.imported += imported;
    totals.leftOut.push(...leftOut);
    totals.warnings.push(...warnings.filter(({ row }) => !leftOut.some((each) => each.row === row)));
    [part, warnings, bytes] = [[], [], 0];
  }

  for (const row of sheet.rows()) {
    const read = readRow(row);
    if ("leftOut" in read) {
      totals.leftOut.push(read.leftOut);
      continue;
    }
    const variant = await findVariant(read.enquiry, row.cells);
    if (variant > 0) read.enquiry.variant = variant;
    const size = new TextEncoder().encode(JSON.stringify(read.enquiry)).length + 1;
    if (part.length === MAX_ROWS_PER_PART || bytes + size > BYTES_PER_PART) {
      await flush();
      yield { ...totals };
    }
    part.push(read.enquiry);
    if (read.warning) warnings.push({ row: row.number, reason: read.warning });
    bytes += size;
  }
  if (part.length > 0) await flush();
  yield { ...totals, leftOut: totals.leftOut.sort((a, b) => a.row - b.row) };
}
