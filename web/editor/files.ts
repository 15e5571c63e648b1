import type { AppEventListener } from "@sveltia/cms";
import { describeFault } from "../schema/fault";
import { childField, type Field } from "../schema/fields";
import { checkText, isRecord, parseText, writeFile, type Raw } from "../schema/file-text";
import { defaultPath, ROOTS, SINGLE_FILES, type Kind } from "../schema/kinds";
import { readPagePath } from "../schema/sections";
import { slugify } from "../schema/spelling";

/** Not a field. It carries the path that a page had when it was opened, and is never written. */
const OPENED_PATH = "openedPath";

/** Sveltia CMS marks the items of a list that has been rearranged. */
const withoutMarks = (data: Raw) =>
  JSON.parse(JSON.stringify(data), (name, value: unknown) =>
    name.startsWith("__sc_") ? undefined : value,
  ) as Raw;

/** A value as its control wants it. One that the schema would refuse stays as it is, to be mended. */
function toControlValue(field: Field | undefined, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => toControlValue(field?.field, item));
  if (isRecord(value)) {
    const members = Object.entries(value).map(([key, each]) => [
      key,
      toControlValue(childField(field, key), each),
    ]);
    return Object.fromEntries(members);
  }
  const read = typeof value === "string" && field?.widget !== "string" ? field?.read?.(value) : undefined;
  return read === undefined || typeof read === "object" ? value : read;
}

/** The editor reads files as the build does, so that saving one keeps a postcode's leading zero and adds no blanks. */
export const fileFormat = (kind: Kind) => ({
  fromFile(text: string) {
    const raw = parseText(kind, text);
    return {
      ...(toControlValue(ROOTS[kind], raw) as Raw),
      ...(raw.path !== undefined && { [OPENED_PATH]: raw.path }),
    };
  },
  toFile: ({ [OPENED_PATH]: _opened, ...data }: Raw) => writeFile(kind, withoutMarks(data)),
});

/** A page whose address has changed keeps the old one. */
function withFormerPath(kind: Kind, id: string, data: Raw, isNew: boolean): Raw {
  const [before, now] = [data[OPENED_PATH], data.path].map(
    (path) => readPagePath(path) ?? defaultPath(kind, id),
  );
  const moved = { ...data, [OPENED_PATH]: data.path };
  if (isNew || before === now) return moved;
  const former: unknown[] = Array.isArray(data.formerPaths) ? data.formerPaths : [];
  return { ...moved, formerPaths: [...new Set([...former, before])].filter((path) => path !== now) };
}

/** Refuses what the build would refuse of this file alone, while the owner still has it open. */
export const beforeSave: AppEventListener["handler"] = ({ entry }) => {
  const { path, data, newRecord } = entry.toJS() as { path: string; data: Raw; newRecord: boolean };
  const [, name = "", folder = "", id = ""] = /content\/((?:(\w+)\/)?([^/]+))\.\w+$/.exec(path) ?? [];
  const kind = SINGLE_FILES[name] ?? (folder as Kind);
  const saved = withFormerPath(kind, slugify(id), data, newRecord);

  const faults = checkText(kind, name, fileFormat(kind).toFile(saved)).faults.map(describeFault);
  // Sveltia CMS shows the cause of an error with this message.
  if (faults.length > 0) throw new Error("saving_failed", { cause: new Error(faults.join("\n")) });
  return entry.set("data", saved);
};
