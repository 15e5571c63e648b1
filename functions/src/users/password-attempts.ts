import { randomUUID, timingSafeEqual } from "node:crypto";
import { config } from "../config/config";
import { DAY, MINUTE } from "../contract/limits";
import { limitFailedAttempts, type Quota } from "../limits/quota";
import { keyedHash } from "../store/keyed-hash";
import { passwordGeneration } from "./password-record";
import { checkPassword } from "./passwords";

/** Each sign-in gives a new token, so only a browser that has not been used for this long loses its own. */
const LIFETIME = 90 * DAY;

async function signToken(account: string, generation: number, deviceId: string, expiresAt: string) {
  const signature = await keyedHash("known-device", account, String(generation), deviceId, expiresAt);
  return `${deviceId}.${expiresAt}.${signature}`;
}

/** Given to a browser that signs in. It opens nothing: it only earns that browser a login quota of its own. */
export async function knownDeviceToken(account: string) {
  return signToken(account, await passwordGeneration(account), randomUUID(), String(Date.now() + LIFETIME));
}

export async function isKnownDevice(account: string, generation: number, token: string) {
  const [deviceId = "", expiresAt = ""] = token.split(".");
  const given = Buffer.from(token);
  const expected = Buffer.from(await signToken(account, generation, deviceId, expiresAt));
  return (
    given.length === expected.length && timingSafeEqual(given, expected) && Number(expiresAt) > Date.now()
  );
}

const windowMs = 15 * MINUTE;

/** Where an attempt comes from: a network, and the token of a browser that has signed in before. */
export interface Caller {
  ipAddress: string;
  device?: string;
}

/** A stranger fills their own address's quotas long before the account's, and a known device's never. */
async function loginQuotas({ ipAddress, device }: Caller, account: string): Promise<Quota[]> {
  const limits = config();
  const generation = await passwordGeneration(account);
  // Guesses at an earlier password no longer count against the account.
  const guessed = [account, String(generation)];
  if (device && (await isKnownDevice(account, generation, device))) {
    return [{ subject: ["login-device", device], limit: limits.LINKLIGHT_LIMIT_LOGIN_PAIR, windowMs }];
  }
  return [
    { subject: ["login-pair", ...guessed, ipAddress], limit: limits.LINKLIGHT_LIMIT_LOGIN_PAIR, windowMs },
    { subject: ["login-address", ipAddress], limit: limits.LINKLIGHT_LIMIT_LOGIN_ADDRESS, windowMs },
    { subject: ["login-account", ...guessed], limit: limits.LINKLIGHT_LIMIT_LOGIN_ACCOUNT, windowMs },
  ];
}

export async function attemptPassword(caller: Caller, account: string, password: string) {
  return limitFailedAttempts(await loginQuotas(caller, account), "failed attempts", () =>
    checkPassword(account, password),
  );
}
