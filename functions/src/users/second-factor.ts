import { HOUR } from "../contract/limits";
import type { User } from "../contract/user";
import { HttpError } from "../errors/http-error";
import { limitFailedAttempts, quotaDocument } from "../limits/quota";
import { collections } from "../store/collections";
import { retryOnConflict } from "../store/optimistic";
import { readSettings } from "../store/settings";
import {
  codeQuotas,
  codeSubjects,
  findTimeStep,
  hashRecoveryCode,
  newRecoveryCodes,
  newSecret,
} from "./codes";
import { endUserSignIns, noteSecondFactor } from "./sign-ins";

interface Factor {
  /** Null until one is confirmed. */
  secret: string | null;
  /** The account's address when it last gave a code. */
  email?: string;
  /** The half minutes whose codes have been used lately. */
  usedSteps: number[];
  recoveryHashes: string[];
  /** Waits for its first code, from the sign-in that asked for it. Meanwhile the old one holds. */
  pending: { secret: string; signInId: string; until: number } | null;
}

const NO_FACTOR: Factor = { secret: null, usedSteps: [], recoveryHashes: [], pending: null };

interface SignIn {
  user: User;
  signInId: string;
}

async function readFactor(userId: string) {
  const stored = await collections.secondFactors().doc(userId).get();
  return { stored, factor: { ...NO_FACTOR, ...stored.data() } };
}

export async function describeFactor(userId: string) {
  const { secret, recoveryHashes } = (await readFactor(userId)).factor;
  return { isOn: secret !== null, recoveryCodesLeft: recoveryHashes.length };
}

/** At Firebase, a reset link alone can change an account's address. So mail goes where a code has last vouched for. */
export const getMailAddress = async ({ id, email }: User) => (await readFactor(id)).factor.email ?? email;

export const isFactorRequired = async () => (await readSettings()).requiresSecondFactor === true;

/** Stores what `accept` makes of a right code. A wrong one counts against the account. */
async function tryCode(
  { id: userId, email }: User,
  status: number,
  accept: (factor: Factor) => Promise<Partial<Factor> | undefined>,
) {
  const accepted = await limitFailedAttempts(codeQuotas(userId), "wrong codes", () =>
    retryOnConflict(async (writes) => {
      const { stored, factor } = await readFactor(userId);
      const changes = await accept(factor);
      if (changes) writes.put(stored, { ...changes, email });
      return changes;
    }),
  );
  if (!accepted) throw refusal(status, "That code is wrong, or has been used already");
}

const refusal = (status: number, code: string) => new HttpError(status, code, { errors: { code } });

/** Uses a code up, if the account has a factor, and refuses with `status` otherwise. Returns whether it has one. */
export async function demandCode(user: User, code: string | null | undefined, status: 400 | 401) {
  if (!(await describeFactor(user.id)).isOn) return false;
  if (!code) throw refusal(status, "Enter the code from your authenticator app, or a recovery code");

  await tryCode(user, status, async ({ secret, usedSteps, recoveryHashes }) => {
    const step = secret ? findTimeStep(code, secret) : undefined;
    if (step && !usedSteps.includes(step)) return { usedSteps: [...usedSteps, step].slice(-10) };
    const hash = await hashRecoveryCode(code);
    return recoveryHashes.includes(hash)
      ? { recoveryHashes: recoveryHashes.filter((each) => each !== hash) }
      : undefined;
  });
  return true;
}

export async function beginFactor({ user, signInId }: SignIn, code?: string | null) {
  await demandCode(user, code, 400);
  const made = newSecret(user.email);
  const pending = { secret: made.secret, signInId, until: Date.now() + HOUR };
  await collections.secondFactors().doc(user.id).set({ pending }, { merge: true });
  return made;
}

/** Returns the recovery codes, which are stored only as hashes. */
export async function confirmFactor({ user, signInId }: SignIn, code: string) {
  const recoveryCodes = newRecoveryCodes();
  const recoveryHashes = await Promise.all(recoveryCodes.map(hashRecoveryCode));
  await tryCode(user, 400, ({ secret, pending }) => {
    if (secret && !pending)
      throw new HttpError(
        409,
        "Your second factor is on already. If you have not seen its recovery codes, reload and replace it in Profile",
      );
    if (pending?.signInId !== signInId || pending.until < Date.now())
      throw new HttpError(409, "No set-up is waiting for a code on this device. Please start again");
    const step = findTimeStep(code, pending.secret);
    return Promise.resolve(
      step ? { secret: pending.secret, usedSteps: [step], recoveryHashes, pending: null } : undefined,
    );
  });
  // Those sign-ins proved only the password, or a factor that is now gone.
  await Promise.all([noteSecondFactor(signInId, true), endUserSignIns(user.id, { except: signInId })]);
  return recoveryCodes;
}

export async function removeFactor({ user, signInId }: SignIn, code: string) {
  if (await isFactorRequired())
    throw new HttpError(409, "A second factor is required here, so yours can only be replaced");
  if (!(await demandCode(user, code, 400))) throw new HttpError(409, "You have no second factor");
  await Promise.all([noteSecondFactor(signInId, false), endUserSignIns(user.id, { except: signInId })]);
  await collections.secondFactors().doc(user.id).delete();
}

/** Without a code, for someone who is locked out. It ends their sign-ins, and forgets their wrong codes. */
export async function resetTwoFactor(userId: string) {
  await endUserSignIns(userId);
  await collections.secondFactors().doc(userId).delete();
  for (const subject of Object.values(codeSubjects(userId)))
    await (await quotaDocument({ subject })).delete();
}
