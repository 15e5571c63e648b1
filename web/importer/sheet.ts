import Papa from "papaparse";
import { formatNumber } from "../../functions/src/contract/figures";
import { MAX_IMPORT_BYTES, MAX_IMPORT_ROWS } from "../../functions/src/contract/limits";
import { countKnownHeadings } from "./columns";
import { decodeFile, type Encoding } from "./encoding";

/** Something about the whole file, in words for whoever chose it. */
export class UnreadableFile extends Error {}

const MAX_COLUMNS = 1_000;
const TITLE_ROWS = 30;
const TITLE_LENGTH = 100_000;
const PARSED_AT_ONCE = 500;

export interface SheetRow {
  /** As a spreadsheet would number it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  encoding: Encoding;
  headings: string[];
  rowCount: number;
  /** Those below the headings that hold anything, parsed as they are asked for. */
  rows: () => Generator<SheetRow>;
}

/** Where a row of headings begins, and how likely it is to be the one. */
interface Headings {
  start: number;
  number: number;
  delimiter: string;
  known: number;
  width: number;
}

/** A row's text, whatever its separator: a line, with any line breaks in its quoted cells. */
const ROW = /(?:[^"\n]+|"[^"]*"|")*(?:\n|$)/g;

const looksLikeData = (cell: string) => /^\s*([^\s@]+@\S+\s*$|\d+[./-]\d+[./-]\d)/.test(cell);

/** A title may stand above the headings, so they are the row that names the most fields before the data begins. */
function findHeadings(text: string) {
  const rows = [...text.slice(0, TITLE_LENGTH).matchAll(ROW)].slice(0, TITLE_ROWS);
  const candidates: Headings[] = [];
  for (const [index, { 0: written, index: start }] of rows.entries()) {
    const { data, meta } = Papa.parse<string[]>(written.replace(/\n$/, ""), { newline: "\n" });
    const cells = data[0]?.filter((cell) => cell.trim()) ?? [];
    if (cells.some(looksLikeData)) {
      if (candidates.some(({ known }) => known > 0)) break;
    } else if (cells.length > 1) {
      const known = countKnownHeadings(cells);
      candidates.push({ start, number: index + 1, delimiter: meta.delimiter, known, width: cells.length });
    }
  }
  const [best] = candidates.sort((a, b) => b.known - a.known || b.width - a.width);
  if (!best)
    throw new UnreadableFile("The file has no line of column headings. It must be a CSV file with one.");
  return best;
}

function* parseRecords(text: string, { start, number, delimiter }: Headings) {
  for (let at = start; at < text.length;) {
    // Each call may look through all the rest for a quotation mark, so the calls grow. The fast mode would split it all.
    const preview = Math.max(PARSED_AT_ONCE, Math.floor(number / 16));
    const options = { delimiter, newline: "\n", preview, fastMode: false } as const;
    const { data, errors, meta } = Papa.parse<string[]>(text.slice(at), options);
    const broken = errors.find(({ type }) => type === "Quotes");
    if (broken) {
      throw new UnreadableFile(
        `A quotation mark in row ${number + (broken.row ?? 0)} is not closed or not doubled, so the rows after it cannot be told apart. Mend it, or export the file again.`,
      );
    }
    for (const cells of data) yield { number: number++, cells };
    at += meta.cursor;
  }
}

/** Reads a CSV file as people save them. What is past a limit is refused before any more work is done. */
export async function openSheet(file: Pick<Blob, "size" | "arrayBuffer">, encoding?: string): Promise<Sheet> {
  if (file.size > MAX_IMPORT_BYTES)
    throw new UnreadableFile(
      `The file is larger than ${MAX_IMPORT_BYTES / 1e6} MB. Split it, and import each part.`,
    );
  const decoded = decodeFile(new Uint8Array(await file.arrayBuffer()), encoding);
  if (!decoded)
    throw new UnreadableFile("This is not a CSV file. Open it in your spreadsheet, and save it as CSV.");
  const text = decoded.text.replace(/\r\n?/g, "\n");
  const top = findHeadings(text);
  const [first] = parseRecords(text, top);
  const headings = first!.cells.map((heading) => heading.trim());
  // A spreadsheet may save thousands of empty ones.
  if (headings.splice(MAX_COLUMNS).some(Boolean))
    throw new UnreadableFile(
      `The file has more than ${formatNumber(MAX_COLUMNS)} columns. Delete those you do not need.`,
    );

  function* rows() {
    for (const row of parseRecords(text, top))
      if (row.number > top.number && row.cells.some((cell) => cell.trim())) yield row;
  }

  let rowCount = 0;
  for (const each = rows(); !each.next().done;) {
    if (++rowCount > MAX_IMPORT_ROWS)
      throw new UnreadableFile(
        `The file has more than ${formatNumber(MAX_IMPORT_ROWS)} rows. Split it, and import each part.`,
      );
  }
  if (rowCount === 0) throw new UnreadableFile("The file has no rows below its headings.");
  return { encoding: decoded.encoding, headings, rowCount, rows };
}

export function firstRows(sheet: Sheet, count: number) {
  const rows: SheetRow[] = [];
  for (const row of sheet.rows()) if (rows.push(row) === count) break;
  return rows;
}
