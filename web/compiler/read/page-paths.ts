import * as z from "zod";
import { defaultPath, type Data, type Kind } from "../../schema/kinds";
import { formerPaths, readPagePath } from "../../schema/sections";
import { slugify } from "../../schema/spelling";
import { paths } from "../../schema/paths";
import type { Entry } from "./entries";

/** An index is a page only while it has something to list. */
export const INDEXED: Partial<Record<Kind, Kind>> = {
  directory: "services",
  courseIndex: "courses",
  articleIndex: "articles",
};

export const isDatedAfter = ({ kind, data }: Entry, day: string) =>
  kind === "articles" && data !== undefined && (data as Data<"articles">).date > day;

// These go by the raw fields, so that they also hold for a file with a fault elsewhere.

export const isDraft = ({ raw }: Entry) => z.stringbool().safeParse(raw.draft).data ?? false;

export const pagePath = ({ kind, id, raw }: Entry) => readPagePath(raw.path) ?? defaultPath(kind, id);

/** The other addresses that lead to a page. */
export const pageAliases = ({ raw }: Entry) =>
  [readPagePath(raw.shortPath), ...(formerPaths.safeParse(raw.formerPaths).data ?? [])].filter(
    (path) => path !== undefined,
  );

export const categoryPath = (category: string) => `${paths.articles}/category/${slugify(category)}`;

export const publishedPages = (entries: Entry[]) =>
  entries.flatMap((entry) => {
    const path = pagePath(entry);
    const listed = INDEXED[entry.kind];
    return path && (!listed || entries.some(({ kind }) => kind === listed)) ? [{ entry, path }] : [];
  });

/** Finds the page that a reference names: by its file's name, or else by its path or its name. */
export function findReferred(entries: Entry[], collection: string | undefined, written: string) {
  const candidates = entries.filter(({ kind }) => kind === collection);
  const id = slugify(written.replace(/\.ya?ml$/i, ""));
  return (
    candidates.find((entry) => entry.id === id) ??
    candidates.find((entry) => [pagePath(entry), entry.raw.name].some((name) => slugify(String(name)) === id))
  );
}
