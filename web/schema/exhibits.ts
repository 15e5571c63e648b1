import * as z from "zod";
import { described, flag, group, line, list, paragraph, readAs } from "./fields";
import { intro } from "./sections";
import { didYouMean } from "./spelling";

const caption = line("Caption", "Says what it is, and that it is a sample.");

export const terminal = group("Terminal", "Commands and their output.", {
  caption,
  lines: described(z.string().max(5000), {
    label: "Lines",
    hint: "A line that starts with $ and a space is a command. Text between « and » is highlighted.",
    widget: "text",
    role: "verbatim",
    maxlength: 5000,
  }),
  note: group("Note", "Under the lines.", {
    title: line("Title", "In bold."),
    text: paragraph("Text", "What to notice, or a question."),
  }).optional(),
  answer: paragraph("Answer", "For an exercise: shown when the reader asks for it.", 1000).optional(),
});

function parseCell(typed: string) {
  const [, state, text = ""] = /^(?:\((good|warn)\))?(.*)$/is.exec(typed.trim()) ?? [];
  return { text: text.trim(), ...(state && { state: state.toLowerCase() as "good" | "warn" }) };
}

const table = group("Table", "A sample report or plan.", {
  caption,
  columns: list("Columns", "Their headings.", line("Column", "A word or two.", 40), 6),
  rows: list(
    "Rows",
    "Part the cells with |. Begin one with (good) for a green light, or (warn) for a warning.",
    readAs((typed) => typed.split("|").map(parseCell), "", {
      label: "Row",
      hint: "Cells, parted by |.",
      widget: "string",
    }),
    20,
  ),
  note: paragraph("Note", "Under the table.").optional(),
}).superRefine(({ columns, rows }, context) => {
  for (const [index, { length }] of rows.entries()) {
    const message = `has ${length} cells for ${columns.length} columns. Part the cells with |.`;
    if (length !== columns.length) context.addIssue({ code: "custom", path: ["rows", index], message });
  }
});

const down = flag("Down", "Draws it dashed.");

const node = group("Box", "One box.", {
  name: line("Name", "Lines refer to the box by this.", 40),
  note: line("Note", "Under the name.", 40).optional(),
  down,
});

const diagram = group("Diagram", "Rows of boxes, with lines from each row to the next.", {
  caption,
  tiers: list(
    "Rows",
    "From top to bottom.",
    group("Row", "One row.", {
      label: line("Label", "Beside the row.", 40),
      note: line("Note", "Under the label.", 60).optional(),
      nodes: list("Boxes", "From left to right.", node, 5),
    }),
    6,
  ),
  links: list(
    "Lines",
    "Each joins a box to one in the row below.",
    group("Line", "One line.", {
      from: line("From", "The upper box's name.", 40),
      to: line("To", "The lower box's name.", 40),
      down,
    }),
    40,
  ).default([]),
  legend: group("Legend", "What the lines mean.", {
    up: line("Solid line", "Such as Carrying traffic.", 60),
    down: line("Dashed line", "Such as Link down.", 60).optional(),
  }),
}).superRefine(({ tiers, links }, context) => {
  const rows = tiers.map(({ nodes }) => nodes.map(({ name }) => name));
  for (const [index, { from, to }] of links.entries()) {
    const refuse = (end: string, message: string) =>
      context.addIssue({ code: "custom", path: ["links", index, end], message });
    const row = rows.findIndex((names) => names.includes(from));
    const below = rows[row + 1] ?? [];
    if (row < 0) refuse("from", `"${from}" is not a box.${didYouMean(from, rows.flat())}`);
    else if (!below.includes(to))
      refuse("to", `"${to}" is not a box in the row below.${didYouMean(to, below)}`);
  }
});

export const exhibit = group("Exhibit", "A sample of your work: a terminal, a table or a diagram.", {
  ...intro,
  terminal: terminal.optional(),
  table: table.optional(),
  diagram: diagram.optional(),
}).refine(
  (figures) => [figures.terminal, figures.table, figures.diagram].filter(Boolean).length === 1,
  "needs exactly one of terminal, table and diagram.",
);

export type TerminalExhibit = z.output<typeof terminal>;
export type TableExhibit = z.output<typeof table>;
export type DiagramExhibit = z.output<typeof diagram>;
