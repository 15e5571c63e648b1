import { createHash } from "node:crypto";
import { join, resolve } from "node:path";

const web = import.meta.dirname;
const state = join(web, "..", ".linklight");

/** Where the site's content lies and where it is built. LINKLIGHT_CONTENT names other content, which builds apart. */
export function siteFolders() {
  const other = process.env.LINKLIGHT_CONTENT;
  const content = other ? resolve(web, "..", other) : join(web, "content");
  const output = other
    ? join(state, "sites", createHash("sha256").update(content).digest("hex").slice(0, 8))
    : web;
  return {
    content,
    /** The content, checked and resolved, as the app imports it. */
    compiled: join(output, ".compiled"),
    build: join(output, "build"),
    pictureCache: join(state, "cache", "pictures"),
  };
}
