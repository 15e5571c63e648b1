import type { Field } from "../schema/describe";
import { ROOTS, type Kind } from "../schema/kinds";
import { isRecord, parseText, type Raw } from "../schema/parse-file";
import { writeFile } from "../schema/write-file";

/** Not a field. It carries the path that a page had when it was opened, and is never written. */
export const OPENED_PATH = "openedPath";

/** Sveltia CMS marks the items of a list that has been rearranged. */
const withoutMarks = (data: Raw) =>
  JSON.parse(JSON.stringify(data), (name, value: unknown) =>
    name.startsWith("__sc_") ? undefined : value,
  ) as Raw;

/** A value as its control wants it. One that the schema would refuse stays as it is, to be mended. */
function forControl(field: Field | undefined, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => forControl(field?.field, item));
  if (isRecord(value)) {
    const members = Object.entries(value).map(([name, member]) => [
      name,
      forControl(
        field?.fields?.find((each) => each.name === name),
        member,
      ),
    ]);
    return Object.fromEntries(members);
  }
  const read = typeof value === "string" && field?.widget !== "string" ? field?.read?.(value) : undefined;
  return read === undefined || typeof read === "object" ? value : read;
}

/** The editor reads files as the build does, so that saving one keeps a postcode's leading zero and adds no blanks. */
export const formatOf = (kind: Kind) => ({
  fromFile(text: string) {
    const raw = parseText(text, kind === "articles");
    return {
      ...(forControl(ROOTS[kind], raw) as Raw),
      ...(raw.path !== undefined && { [OPENED_PATH]: raw.path }),
    };
  },
  toFile: ({ [OPENED_PATH]: _opened, ...data }: Raw) => writeFile(kind, withoutMarks(data)),
});
