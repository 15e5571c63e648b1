import type { User } from "../contract/user";
import { collections } from "../store/collections";
import { personalRecords } from "../users/personal-records";

const signatures = personalRecords<{ email: string; text: string }>(collections.signatures);

export const { list: listSignatures, restore: restoreSignatures } = signatures;

export const readSignature = async ({ email }: User) => (await signatures.read(email))?.text ?? "";

export async function saveSignature({ email }: User, text: string) {
  const document = signatures.documentOf(email);
  await (text ? document.set({ email, text }) : document.delete());
}
