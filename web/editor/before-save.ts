import type { AppEventListener } from "@sveltia/cms";
import { describeFault, faultsOf } from "../schema/fault";
import { defaultPathOf, ROOTS, SCHEMAS, SINGLE_FILES, type Kind } from "../schema/kinds";
import { parseText, type Raw } from "../schema/parse-file";
import { ownPath } from "../schema/sections";
import { slugOf } from "../schema/spelling";
import { formatOf, OPENED_PATH } from "./file-format";

/** A page whose address has changed keeps the old one. */
function withFormerPath(kind: Kind, id: string, data: Raw, isNew: boolean): Raw {
  const [before, now] = [data[OPENED_PATH], data.path].map(
    (path) => ownPath(path) ?? defaultPathOf(kind, id),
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
  const saved = withFormerPath(kind, slugOf(id), data, newRecord);

  const written = parseText(formatOf(kind).toFile(saved), kind === "articles");
  const issues = SCHEMAS[kind].safeParse(written, { reportInput: true }).error?.issues ?? [];
  const faults = issues.flatMap((issue) => faultsOf(name, ROOTS[kind], issue)).map(describeFault);
  // Sveltia CMS shows the cause of an error with this message.
  if (faults.length > 0) throw new Error("saving_failed", { cause: new Error(faults.join("\n")) });
  return entry.set("data", saved);
};
