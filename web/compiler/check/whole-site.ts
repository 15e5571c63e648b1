import { toTopicId } from "../../../functions/src/contract/topic";
import { paths } from "../../src/routing/paths";
import { aliasesOf, INDEXED, pathOf, publishedPages } from "../read/addresses";
import { SINGLE_FILES } from "../../schema/kinds";
import type { Entry } from "../read/entries";
import type { Fault, FieldPath } from "../../schema/fault";
import { isRecord } from "../../schema/parse-file";
import { ownPath } from "../../schema/sections";

/** Taken by the inbox, the API and the build's own files. */
const RESERVED =
  /^\/((api|assets|previews|calendar)(\/|$)|articles\/|dashboard|(login|reset-password|404|index|contact\/sent)$)/i;

/** Any other address under the articles' is an article's to take. */
const FOR_ARTICLES = /^\/articles\/(?!feed\.xml$|category\/|page\/)/i;

/** The header has room for no more. */
const MOST_IN_HEADER = 2;

interface Claim {
  file: string;
  path?: FieldPath;
  value: string;
}

function clashes(claims: Claim[], what: string, fix: string): Fault[] {
  const firsts = new Map<string, Claim>();
  return claims.flatMap((claim) => {
    const key = toTopicId(claim.value);
    const first = firsts.get(key);
    if (!first) firsts.set(key, claim);
    return first
      ? [{ ...claim, message: `"${claim.value}" is also the ${what} of ${first.file}. ${fix}` }]
      : [];
  });
}

function missingFiles(entries: Entry[]): Fault[] {
  const has = (wanted: string) => entries.some(({ kind }) => kind === wanted);
  const missing = Object.entries(SINGLE_FILES)
    .filter(([, kind]) => !has(kind) && (!INDEXED[kind] || has(INDEXED[kind])))
    .map(([name]) => ({ file: `${name}.yml`, message: "is missing, and the site needs it. Restore it." }));
  if (entries.some((entry) => pathOf(entry) === paths.privacy)) return missing;
  const message = `The contact form links to ${paths.privacy}, and no page is there. Restore this page at that address.`;
  return [...missing, { file: "pages/privacy.yml", message }];
}

function addressFaults(entries: Entry[]) {
  const pages = publishedPages(entries);
  const own = pages.map(({ entry, path }) => ({
    file: entry.file,
    path: ["path"],
    value: path,
    kind: entry.kind,
  }));
  const former = pages.flatMap(({ entry, path }) =>
    [...new Set(aliasesOf(entry))]
      .filter((alias) => alias.toLowerCase() !== path.toLowerCase())
      .map((value) => ({
        file: entry.file,
        path: [value === ownPath(entry.raw.shortPath) ? "shortPath" : "formerPaths"],
        value,
        kind: entry.kind,
      })),
  );
  const reserved = [...own, ...former]
    .filter(({ value, kind }) => RESERVED.test(value) && !(kind === "articles" && FOR_ARTICLES.test(value)))
    .map((claim) => ({
      ...claim,
      message: `"${claim.value}" is kept for the site's own use. Choose another.`,
    }));
  return [...reserved, ...clashes([...own, ...former], "address", "Give one of them another.")];
}

const textOf = (value: unknown) => (typeof value === "string" ? value : undefined);

function topicFaults(entries: Entry[]) {
  const topics = entries.flatMap(({ kind, file, id, raw }) => {
    if (kind === "services" || kind === "courses") {
      const [label = id, topicId = id] = [textOf(raw.topic ?? raw.name), textOf(raw.topicId)];
      return [
        { label: { file, path: ["topic"], value: label }, id: { file, path: ["topicId"], value: topicId } },
      ];
    }
    const extras: unknown[] = kind === "company" && Array.isArray(raw.topics) ? raw.topics : [];
    return extras.filter(isRecord).map((topic, index) => {
      const claim = (name: string) => ({
        file,
        path: ["topics", index, name],
        value: textOf(topic[name]) ?? `${index}`,
      });
      return { label: claim("label"), id: claim("id") };
    });
  });
  const fix = "The inbox could not tell their enquiries apart, so change one.";
  return [
    ...clashes(
      topics.map(({ label }) => label),
      "topic",
      fix,
    ),
    ...clashes(
      topics.map(({ id }) => id),
      "topic id",
      fix,
    ),
  ];
}

/** What is wrong between files. */
export function wholeSiteFaults(entries: Entry[]): Fault[] {
  const names = entries
    .filter(({ kind }) => kind !== "articles")
    .map(({ kind, file, id }) => ({ file, value: `${kind}/${id}` }));
  const inHeader = entries.filter(({ data }) => isRecord(data) && data.menu === "top");
  return [
    ...missingFiles(entries),
    ...clashes(names, "name", "Rename one of the files."),
    ...addressFaults(entries),
    ...topicFaults(entries),
    ...inHeader.slice(MOST_IN_HEADER).map(({ file }) => ({
      file,
      path: ["menu"],
      message: `The header has room for ${MOST_IN_HEADER} pages. List this one in the About menu.`,
    })),
  ];
}
