import type * as z from "zod";
import { childField, type Field } from "./fields";
import { didYouMean } from "./spelling";

export type FieldPath = PropertyKey[];

export interface Fault {
  /** From the content folder. */
  file: string;
  path?: FieldPath;
  /** What is wrong, and the fix. */
  message: string;
}

/** Items count from 1, as they do for the person who looks for one. */
const formatPath = (path: FieldPath) =>
  path.map((key) => (typeof key === "number" ? key + 1 : String(key))).join(".");

export const describeFault = ({ file, path = [], message }: Fault) =>
  `${file}${path.length > 0 ? `, ${formatPath(path)}` : ""}: ${message}`;

/** A file that was cut short shows it only when all of it is decoded. */
export const damagedPicture = (written: string, { message }: Error) =>
  `The picture "${written}" is damaged (${message.split("\n")[0]}). Upload it again.`;

export class ContentFaults extends Error {
  constructor(readonly faults: Fault[]) {
    const lines = faults
      .toSorted((a, b) => a.file.localeCompare(b.file))
      .map((each) => `- ${describeFault(each)}`);
    super(
      `The content has ${faults.length === 1 ? "a fault" : `${faults.length} faults`}:\n\n${lines.join("\n")}\n`,
    );
  }
}

const memberNames = (field?: Field) => field?.fields?.map(({ name }) => name) ?? [];

function shapeProblem(field: Field | undefined, input: unknown) {
  if (input === undefined) return `is missing. ${field?.hint}`;
  if (field?.field) return "must be a list. Begin each item on a line of its own, with a dash.";
  if (field?.fields) return `must hold fields, each on a line of its own: ${memberNames(field).join(", ")}.`;
  return "must be plain text. If it has a colon, or begins with { or [, put it in quotes.";
}

export function toFaults(file: string, root: Field, issue: z.core.$ZodIssue): Fault[] {
  const { path } = issue;
  const field = path.reduce<Field | undefined>(childField, root);
  // Zod also measures a text that stands for a list, and the reverse. The wrong shape is fault enough.
  if (issue.code === "too_big" && (issue.origin === "array") !== Boolean(field?.field)) return [];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key) => ({
      file,
      path: [...path, key],
      message: `is not a field here.${didYouMean(key, memberNames(field))} Rename it or remove it.`,
    }));
  }
  const message = issue.code === "invalid_type" ? shapeProblem(field, issue.input) : issue.message;
  return [{ file, path, message }];
}
