import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { COLLECTIONS } from "../../schema/collections";
import type { Field } from "../../schema/describe";
import { faultsOf, type Fault } from "../../schema/fault";
import { ROOTS, SCHEMAS, SINGLE_FILES, type Kind } from "../../schema/kinds";
import { parseText, type Raw } from "../../schema/parse-file";
import { didYouMean, slugOf } from "../../schema/spelling";

/** One file. A faulty one is still an entry, so that links to it are not blamed as well. */
export interface Entry {
  kind: Kind;
  file: string;
  id: string;
  /** The whole file, as a field. */
  root: Field;
  raw: Raw;
  /** As its schema gives it, if it passes. */
  data?: unknown;
}

/** What file managers and text editors leave behind. */
export const isLitter = (name: string) => /^[.~#]|~$|^(thumbs\.db|desktop\.ini)$/i.test(name);

function namesIn(folder: string) {
  return existsSync(folder)
    ? readdirSync(folder)
        .filter((name) => !isLitter(name))
        .sort()
    : [];
}

function readEntry(folder: string, file: string, kind: Kind, faults: Fault[]): Entry {
  const entry = { kind, file, id: slugOf(parse(file).name), root: ROOTS[kind] };
  try {
    const raw = parseText(readFileSync(join(folder, file), "utf8"), kind === "articles");
    const { data, error } = SCHEMAS[kind].safeParse(raw, { reportInput: true });
    faults.push(...(error?.issues ?? []).flatMap((issue) => faultsOf(file, entry.root, issue)));
    return { ...entry, raw, data };
  } catch (error) {
    // The YAML library throws the second for aliases without end.
    if (!(error instanceof SyntaxError || error instanceof ReferenceError)) throw error;
    faults.push({ file, message: error.message });
    return { ...entry, raw: {} };
  }
}

const FOLDERS = [...Object.keys(COLLECTIONS), "media"];
const EXTENSIONS = { yml: /\.ya?ml$/i, md: /\.(md|markdown)$/i };

export function readEntries(folder: string) {
  const faults: Fault[] = [];
  const entries: Entry[] = [];

  for (const file of namesIn(folder).filter((name) => !FOLDERS.includes(name))) {
    const kind = EXTENSIONS.yml.test(file) && SINGLE_FILES[slugOf(parse(file).name)];
    const known = ["company.yml", "menus.yml", ...FOLDERS];
    if (kind) entries.push(readEntry(folder, file, kind, faults));
    else
      faults.push({
        file,
        message: `is not part of the site.${didYouMean(file, known)} Rename it or remove it.`,
      });
  }
  for (const [collection, { extension }] of Object.entries(COLLECTIONS)) {
    for (const name of namesIn(join(folder, collection))) {
      const file = `${collection}/${name}`;
      const id = slugOf(parse(name).name);
      const kind = SINGLE_FILES[`${collection}/${id}`] ?? (collection as Kind);
      if (id && EXTENSIONS[extension as "yml" | "md"].test(name))
        entries.push(readEntry(folder, file, kind, faults));
      else
        faults.push({
          file,
          message: `is not read. Give it a name that ends in .${extension}, or move it out.`,
        });
    }
  }
  return { entries, faults };
}
