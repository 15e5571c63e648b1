import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { checkContent } from "../../web/compiler/check/check-content";
import { compileContent } from "../../web/compiler/compile";
import { siteFolders } from "../../web/folders";
import { ContentFaults, describeFault } from "../../web/schema/fault";

const scratch = mkdtempSync(join(tmpdir(), "linklight-content-"));
afterAll(() => rmSync(scratch, { recursive: true }));

export const scratchFolder = () => mkdtempSync(join(scratch, "each-"));

/** Unless it is given a cache of its own, it makes no picture that a build has made. */
export async function compileFolder(content, { pictureCache = siteFolders().pictureCache, ...options } = {}) {
  const compiled = scratchFolder();
  const notes = await compileContent({ content, compiled, pictureCache }, options);
  const read = (name) => readFileSync(join(compiled, name), "utf8");
  const [site, company, facts, structured] = ["site", "company", "facts", "structured"].map((name) =>
    JSON.parse(read(`${name}.json`)),
  );
  return {
    site,
    company,
    facts,
    structured,
    notes,
    read,
    publicFile: (path) => join(compiled, "public", path),
  };
}

/** A copy of the tests' content. Each change is a file's new contents, a function of its text, or null to delete it. */
export function contentWith(changes = {}) {
  const content = scratchFolder();
  cpSync("tests/content", content, { recursive: true });
  for (const [name, change] of Object.entries(changes)) {
    const file = join(content, name);
    mkdirSync(dirname(file), { recursive: true });
    if (change === null) rmSync(file, { recursive: true });
    else writeFileSync(file, typeof change === "function" ? change(readFileSync(file, "utf8")) : change);
  }
  return content;
}

export const compileWith = (changes, options) => compileFolder(contentWith(changes), options);

/** Stops after the check, unless it is given `compileFolder`. */
export const faultsWith = (changes, read = checkContent) =>
  read(contentWith(changes)).then(
    () => [],
    (error) => (error instanceof ContentFaults ? error.faults.map(describeFault) : Promise.reject(error)),
  );

export const pageAt = (site, path) =>
  [...site.services, ...site.courses, ...site.pages, ...site.articles].find((page) => page.path === path);

/** A change that fails if the text to replace is not there, so that no test passes on unchanged content. */
export const replacing =
  (...pairs) =>
  (text) =>
    pairs.reduce((changed, [from, to]) => {
      if (!changed.includes(from)) throw new Error(`The file does not hold "${from}".`);
      return changed.replaceAll(from, () => to);
    }, text);

export const adding = (lines) => (text) => `${text}${lines}\n`;

export const page = (name, more = "") =>
  `name: ${name}\nsummary: Sample summary\nhero:\n  heading: Sample heading\n${more}\n`;

export const article = (body, more = "") =>
  `---\ntitle: Sample title\ndate: 2026-04-01\nsummary: Sample summary\n${more}\n---\n\n${body}\n`;
