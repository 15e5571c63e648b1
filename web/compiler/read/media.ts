import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { unescape } from "node:querystring";
import { isLitter } from "./entries";

/** macOS stores accents apart from their letters, and neither it nor Windows minds the case of a name. */
const keyOf = (name: string) => name.normalize().toLowerCase();

export function mediaIn(contentFolder: string) {
  const folder = join(contentFolder, "media");
  const files = (existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile() && !isLitter(entry.name))
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  const byKey = new Map(files.map((name) => [keyOf(name), name]));

  return {
    names: files,
    /** The file that a field or a text names, with or without its folder. */
    find(written: string) {
      const name = written.replaceAll("\\", "/").replace(/^(.*?\/)??media\//, "");
      const found = files.includes(name)
        ? name
        : (byKey.get(keyOf(name)) ?? byKey.get(keyOf(unescape(name))));
      return found && join(folder, found);
    },
  };
}

export type Media = ReturnType<typeof mediaIn>;
