import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** Every file of a content folder, by its path there, in base64. */
export function filesOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(
    files.map((file) => [relative(folder, file).replaceAll(sep, "/"), readFileSync(file, "base64")]),
  );
}

/** Opens the editor on these files. A script cannot use the folder picker, so the browser's own private folder stands in. */
export async function openEditor(page, url, files) {
  await page.addInitScript(() => (window.showDirectoryPicker = () => navigator.storage.getDirectory()));
  await page.goto(url);
  await page.evaluate(async (files) => {
    const root = await navigator.storage.getDirectory();
    await root.getDirectoryHandle(".git", { create: true });
    for (const [path, base64] of Object.entries(files)) {
      const names = `web/content/${path}`.split("/");
      let folder = root;
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      const writer = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
      await writer.write(Uint8Array.fromBase64(base64));
      await writer.close();
    }
  }, files);
  await page.getByRole("button", { name: "Work with Local Repository" }).click();
  await page.getByText("Main pages").waitFor();
}

/** The content as the editor has left it, in the form of `filesOf`. */
export const savedFiles = (page) =>
  page.evaluate(async () => {
    const files = {};
    async function read(folder, prefix) {
      for await (const [name, entry] of folder) {
        if (entry.kind === "directory") await read(entry, `${prefix}${name}/`);
        else files[prefix + name] = new Uint8Array(await (await entry.getFile()).arrayBuffer()).toBase64();
      }
    }
    const web = await (await navigator.storage.getDirectory()).getDirectoryHandle("web");
    await read(await web.getDirectoryHandle("content"), "");
    return files;
  });

export function writeFiles(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [path, base64] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), base64, "base64");
  }
}
