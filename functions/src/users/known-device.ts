import { randomUUID, timingSafeEqual } from "node:crypto";
import { DAY } from "../contract/limits";
import { keyedHash } from "../store/keyed-hash";
import { passwordGeneration } from "./password-record";

/** Each sign-in gives a new token, so only a browser that has not been used for this long loses its own. */
const LIFETIME = 90 * DAY;

async function tokenFor(account: string, generation: number, deviceId: string, expiresAt: string) {
  const signature = await keyedHash("known-device", account, String(generation), deviceId, expiresAt);
  return `${deviceId}.${expiresAt}.${signature}`;
}

/** Given to a browser that signs in. It opens nothing: it only earns that browser a login quota of its own. */
export async function knownDeviceToken(account: string) {
  return tokenFor(account, await passwordGeneration(account), randomUUID(), String(Date.now() + LIFETIME));
}

export async function isKnownDevice(account: string, generation: number, token: string) {
  const [deviceId = "", expiresAt = ""] = token.split(".");
  const given = Buffer.from(token);
  const expected = Buffer.from(await tokenFor(account, generation, deviceId, expiresAt));
  return (
    given.length === expected.length && timingSafeEqual(given, expected) && Number(expiresAt) > Date.now()
  );
}
