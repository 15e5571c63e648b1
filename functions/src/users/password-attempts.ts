import { config } from "../config/config";
import { MINUTE } from "../contract/limits";
import { countIfWrong } from "../limits/count-if-wrong";
import type { Quota } from "../limits/quota";
import { checkPassword } from "./identity-toolkit";
import { isKnownDevice } from "./known-device";
import { passwordGeneration } from "./password-record";

const windowMs = 15 * MINUTE;

/** Where an attempt comes from: a network, and the token of a browser that has signed in before. */
export interface Caller {
  address: string;
  device?: string;
}

/** A stranger fills their own address's quotas long before the account's, and a known device's never. */
async function quotasFor({ address, device }: Caller, account: string): Promise<Quota[]> {
  const limits = config();
  const generation = await passwordGeneration(account);
  // Guesses at an earlier password no longer count against the account.
  const guessed = [account, String(generation)];
  if (device && (await isKnownDevice(account, generation, device))) {
    return [{ subject: ["login-device", device], limit: limits.LINKLIGHT_LIMIT_LOGIN_PAIR, windowMs }];
  }
  return [
    { subject: ["login-pair", ...guessed, address], limit: limits.LINKLIGHT_LIMIT_LOGIN_PAIR, windowMs },
    { subject: ["login-address", address], limit: limits.LINKLIGHT_LIMIT_LOGIN_ADDRESS, windowMs },
    { subject: ["login-account", ...guessed], limit: limits.LINKLIGHT_LIMIT_LOGIN_ACCOUNT, windowMs },
  ];
}

export async function attemptPassword(caller: Caller, account: string, password: string) {
  return countIfWrong(await quotasFor(caller, account), "failed attempts", () =>
    checkPassword(account, password),
  );
}
