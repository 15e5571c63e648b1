import { hash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

const web = import.meta.dirname;
const state = join(web, "..", ".linklight");

/** Where the site's content lies and where it is built. LINKLIGHT_CONTENT names other content, which builds apart. */
export function siteFolders() {
  const other = process.env.LINKLIGHT_CONTENT;
  const content = other ? resolve(web, "..", other) : join(web, "content");
  const output = other ? join(state, "sites", hash("sha256", content).slice(0, 8)) : web;
  return {
    content,
    /** The content, checked and resolved, as the app imports it. */
    compiled: join(output, ".compiled"),
    build: join(output, "build"),
    pictureCache: join(state, "cache", "pictures"),
  };
}

/** The path of every file under a folder, which need not exist. */
export const listFiles = (folder: string) =>
  (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
