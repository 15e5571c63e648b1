import { randomUUID, timingSafeEqual } from "node:crypto";
import { keyedHash } from "../store/keyed-hash";

/** Given to a browser that signs in. It opens nothing: it only earns that browser a login quota of its own. */
export async function knownDeviceToken(account: string, deviceId: string = randomUUID()) {
  return `${deviceId}.${await keyedHash("known-device", account, deviceId)}`;
}

export async function isKnownDevice(account: string, token: string) {
  const given = Buffer.from(token);
  const expected = Buffer.from(await knownDeviceToken(account, token.split(".")[0]));
  return given.length === expected.length && timingSafeEqual(given, expected);
}
