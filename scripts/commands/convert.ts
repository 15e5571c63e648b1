import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { siteFolders } from "../../web/folders";
import { checkContent } from "../../web/compiler/check/check-content";
import { convertContent } from "../convert/convert-content";
import { withFaultsAsFailure } from "../project/build";
import { packageRoot, stateFolder } from "../project/folders";
import { Failure } from "../terminal/failure";
import { runQuietly } from "../terminal/run";

/** The `web/src` in a folder, or in a commit of this repository. */
async function sourceOf(old: string, scratch: string) {
  if (existsSync(old)) {
    const folders = ["web/src", "src", ".", ".."].map((part) => resolve(old, part));
    return (
      folders.find((folder) => existsSync(join(folder, "content", "catalogue.ts"))) ?? resolve(old, "web/src")
    );
  }
  const archive = join(scratch, "old.tar");
  await runQuietly("git", ["archive", "--output", archive, "--end-of-options", old, "web/src"], {
    cwd: packageRoot,
  }).catch(() => {
    throw new Failure(`${old} is neither a folder nor a commit of this repository.`);
  });
  await runQuietly("tar", ["-xf", "old.tar"], { cwd: scratch });
  return join(scratch, "web", "src");
}

export async function convert(old: string) {
  const { content } = siteFolders();
  mkdirSync(stateFolder, { recursive: true });
  const scratch = mkdtempSync(join(stateFolder, "convert-"));
  try {
    const converted = join(scratch, "content");
    const count = await convertContent(await sourceOf(old, scratch), converted);
    if (existsSync(content)) {
      const kept = join(stateFolder, `content-before-${Date.now()}`);
      renameSync(content, kept);
      console.log(`What was in ${relative(".", content)} is now in ${relative(".", kept)}.`);
    }
    renameSync(converted, content);
    console.log(
      `Wrote ${count} files to ${relative(".", content)}. Next:\n\n` +
        "- Set locale, currency and timeZone in company.yml.\n" +
        "- Bring pages/privacy.yml up to date: the site now also stores files, replies, mails and requests for places.\n" +
        "- If you had added a page with a route of its own, write it again in the editor.\n" +
        "- If you had changed labels.ts, frame.ts or the form's words, make those changes again in web/src/wording.\n",
    );
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  await withFaultsAsFailure(() => checkContent(content));
}
