import type { Preferences, User } from "../contract/user";
import { collections } from "../store/collections";
import { personalRecords } from "../users/personal-records";

const records = personalRecords<{ email: string } & Partial<Preferences>>(collections.preferences);

export const restorePreferences = records.restore;

export async function readPreferences({ email }: User): Promise<Preferences> {
  const { mailsAssignments = true, mailsDigest = true } = (await records.read(email)) ?? {};
  return { mailsAssignments, mailsDigest };
}

export async function updatePreferences({ email }: User, changes: Partial<Preferences>) {
  await records.document(email).set({ email, ...changes }, { merge: true });
}
