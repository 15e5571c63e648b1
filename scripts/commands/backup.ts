import { existsSync, mkdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pluralise } from "../../functions/src/contract/figures";
import { audit, countMessages, readSettings } from "../../functions/src/for-scripts";
import { checkBackup } from "../backup/read";
import { restoreBackup } from "../backup/restore";
import { writeBackup } from "../backup/write";
import { connect, OPERATOR } from "../connection/connect";
import { chosenSettings, withCompanySettings } from "../project/function-settings";
import { Failure } from "../terminal/failure";
import { progress } from "../terminal/progress";

export interface BackupOptions {
  project?: string;
  withErased?: boolean;
}

const datedName = () => `linklight-backup-${new Date().toISOString().replace(/:|\.\d+/g, "")}.jsonl`;

export async function backup(file = datedName(), { project }: BackupOptions) {
  if (existsSync(file)) throw new Failure(`${file} exists already. Choose another name.`);
  await connect(project);
  mkdirSync(dirname(file), { recursive: true });
  const { missingFiles } = await writeBackup(file, progress("Saved", await countMessages()));
  // Read back, so that a backup that cannot be restored is found today.
  const count = await checkBackup(file);
  console.log(`Backed up ${pluralise(count, "message")}, their notes and the settings to ${file}`);
  if (missingFiles > 0)
    console.log(`Left out: ${pluralise(missingFiles, "attachment")}, erased meanwhile or never restored.`);
  // A backup needs only to read, and may run with no more right than that.
  await audit(OPERATOR, "backedUp", { count }).catch(() =>
    console.log("It could not be noted in the inbox's log."),
  );
}

export async function restore(file: string, { project, withErased = false }: BackupOptions) {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Failure(`There is no file ${file}`);
  const total = await checkBackup(file).catch((error: Error) => {
    throw new Failure(`${error.message}\nNothing was restored.`);
  });
  await connect(project);
  // An old backup's mails are compared with our receipt and replies, which name the company.
  Object.assign(process.env, withCompanySettings(chosenSettings()));
  const { messages, settings } = await restoreBackup(file, withErased, progress("Went through", total));
  await audit(OPERATOR, "restored", { count: messages.restored + messages.mended });
  const { retentionDays } = await readSettings();

  const report = [
    `Restored ${pluralise(messages.restored, "message")}.`,
    messages.mended > 0 && `Put back what ${pluralise(messages.mended, "message")} had lost.`,
    messages.present > 0 && `Left as they are: ${pluralise(messages.present, "message")} already there.`,
    messages.erased > 0 &&
      `Left out: ${pluralise(messages.erased, "message")} erased since. To bring those back too, add --with-erased.`,
    settings === "restored" && "Restored the settings.",
    settings === "present" && "Kept the settings that are there.",
    retentionDays &&
      `Retention is on: the daily job erases messages older than ${retentionDays} days, counted from their last reply or mail.`,
  ];
  console.log(report.filter(Boolean).join("\n"));
}
