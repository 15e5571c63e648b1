import { isTag, type Element } from "domhandler";
import { DomUtils } from "htmlparser2";

// Mails use tables both for figures and to lay out a page. A row of figures is a line of the text, and the cells of a
// layout are paragraphs. Either way every word is there.

/** A cell with more than this is prose. */
const MAX_CELL_LENGTH = 300;

/** Past this many columns, no empty cell is added for one that spans several. */
const MAX_COLUMNS = 50;

const listChildren = (parent: Element, ...names: string[]) =>
  parent.children.filter(isTag).filter(({ name }) => names.includes(name));

const listRows = (parent: Element): Element[] =>
  listChildren(parent, "tr", "thead", "tbody", "tfoot").flatMap((child) =>
    child.name === "tr" ? child : listRows(child),
  );

const listCells = (row: Element) => listChildren(row, "td", "th");

const contains = (parent: Element, names: RegExp) =>
  DomUtils.existsOne(({ name }) => names.test(name), parent.children);

const readWords = (element: Element) => DomUtils.textContent(element).replace(/\s+/g, " ").trim();

const isShort = (cell: Element) => readWords(cell).length <= MAX_CELL_LENGTH && !contains(cell, /^h\d$/);

const isOneLine = (cell: Element) =>
  isShort(cell) && DomUtils.findAll(({ name }) => /^(br|p|div|li)$/.test(name), cell.children).length <= 1;

const hasSeveralValues = (row: Element) => listCells(row).filter(readWords).length > 1;

function findDataRows(table: Element, allRows: Element[]) {
  const rows = allRows.filter((row) => !contains(row, /^table$/));
  const wide = rows.filter((row) => listCells(row).length > 1);
  const isDeclared =
    Number(table.attribs.border) > 0 || rows.some((row) => listChildren(row, "th").length > 0);
  const isGrid = wide.length > 1 && wide.some(hasSeveralValues) && wide.flatMap(listCells).every(isShort);
  if (table.attribs.role !== "presentation" && wide.length > 0 && (isDeclared || isGrid)) return rows;
  return wide.filter((row) => hasSeveralValues(row) && listCells(row).every(isOneLine));
}

const readSpan = (span?: string) => Math.max(1, parseInt(span ?? "") || 1);

/** For each cell of the rows that read as a line, how many columns lie between it and the cell before. */
export function countColumnSteps(table: Element) {
  const rows = listRows(table);
  const dataRows = new Set(findDataRows(table, rows));
  const steps = new Map<Element, number>();
  /** By column, the first row that no cell from above reaches into. */
  const freeFrom: number[] = [];
  for (const [index, row] of rows.entries()) {
    if (!dataRows.has(row)) continue;
    let [column, previous] = [0, 0];
    for (const cell of listCells(row)) {
      while ((freeFrom[column] ?? 0) > index) column++;
      steps.set(cell, column - previous);
      previous = column;
      const end = Math.min(column + readSpan(cell.attribs.colspan), MAX_COLUMNS);
      for (let each = column; each < end; each++) freeFrom[each] = index + readSpan(cell.attribs.rowspan);
      column = Math.max(end, column + 1);
    }
  }
  return steps;
}
