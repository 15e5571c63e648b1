import type { User } from "../contract/user";
import { emailKeyOf } from "../mail/address-key";
import { collections } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";

export interface Signature {
  email: string;
  text: string;
}

/** By address, since an admin has another id in the project that a backup is restored to. */
const documentOf = (email: string) => collections.signatures().doc(encodeURIComponent(emailKeyOf(email)));

export const readSignature = async ({ email }: User) =>
  ((await documentOf(email).get()).get("text") as string | undefined) ?? "";

export async function saveSignature({ email }: User, text: string) {
  await (text ? documentOf(email).set({ email, text }) : documentOf(email).delete());
}

export const listSignatures = async () =>
  (await collections.signatures().get()).docs.map((stored) => stored.data() as Signature);

/** Only where there is none. */
export const restoreSignature = (signature: Signature) =>
  retryOnConflict(async (writes) => {
    const stored = await documentOf(signature.email).get();
    if (!stored.exists) writes.put(stored, signature);
  });
