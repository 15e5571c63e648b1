import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SINGLE_FILES, type Kind } from "../../web/schema/kinds";
import { writeFile } from "../../web/schema/write-file";
import { packageRoot } from "../project/folders";
import { catalogueFiles } from "./catalogue-files";
import { loadOldContent } from "./old-content";
import { companyFile, menusFile, pageFiles } from "./page-files";

/** Writes the content folder `target` from the `web/src` of a version whose content was TypeScript. */
export async function convertContent(source: string, target: string) {
  const old = await loadOldContent(join(source, "content"));
  const copyArt = (name: string) =>
    cpSync(join(source, "art", `${name}.svg`), join(target, "media", `${name}.svg`));

  /** A drawing that the owner added becomes an upload. */
  function pictureOf(scene: string | undefined) {
    if (!scene || existsSync(join(packageRoot, "web", "art", `${scene}.svg`)))
      return scene ? { scene } : undefined;
    copyArt(scene);
    return { photo: `/media/${scene}.svg`, alt: `Drawing: ${scene.replaceAll("-", " ")}` };
  }

  const [, brandColor] =
    /--color-brand: *([^;]+);/.exec(readFileSync(join(source, "styles", "theme.css"), "utf8")) ?? [];
  copyArt("logo");
  const files = {
    company: companyFile(old, brandColor),
    menus: menusFile(old),
    ...pageFiles(old, pictureOf),
    ...Object.fromEntries(catalogueFiles(old, pictureOf)),
  };
  for (const [name, data] of Object.entries(files)) {
    const kind = SINGLE_FILES[name] ?? (dirname(name) as Kind);
    mkdirSync(dirname(join(target, name)), { recursive: true });
    writeFileSync(join(target, `${name}.yml`), writeFile(kind, data, { keepsUnknown: false }));
  }
  return Object.keys(files).length;
}
