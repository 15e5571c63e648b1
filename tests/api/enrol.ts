import { codeFor } from "../support/accounts";
import { signedInAs } from "./client";

export const FACTOR = "/users/me/second-factor";

/** Signs in and switches a second factor on. */
export async function enrol(account, options) {
  const client = await signedInAs(account, options);
  const { secret, uri } = (await client.post(FACTOR, { password: account.password })).data;
  const usedCode = codeFor(secret);
  const { recoveryCodes } = (await client.post(`${FACTOR}/confirm`, { code: usedCode })).data;
  return { client, secret, uri, usedCode, recoveryCodes };
}
