import { execa } from "execa";
import { Failure } from "../terminal/failure";

/** A hosted editor saves to GitHub, so a clone that has not pulled would put older pages back. */
export async function refuseOlderContent(clone: string) {
  const git = execa({ cwd: clone, reject: false });
  if ((await git`git rev-parse @{upstream}`).failed) return;
  const { failed, stderr } = await git`git fetch`;
  if (failed) console.log(`Could not look for newer content in the repository: ${stderr}`);
  const { stdout: unpulled } = await git`git rev-list HEAD..@{upstream} -- web/content`;
  if (unpulled)
    throw new Failure("The repository has content that this clone lacks. Run git pull, and deploy again.");
}
