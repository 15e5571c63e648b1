import { unescape } from "node:querystring";
import * as z from "zod";
import { delivery } from "../config/delivery";
import { MINUTE, SECOND } from "../contract/limits";
import { errorMessage } from "../errors/http-error";

type OAuth = NonNullable<ReturnType<typeof delivery>["oauth"]>;

const grantSchema = z.object({ access_token: z.string(), expires_in: z.coerce.number().catch(0) });
const refusalSchema = z.object({ error: z.string(), error_description: z.string().optional() });

let latest: { settings: string; token: string; until: number } | undefined;

async function requestToken({ tokenUrl, clientId, clientSecret, refreshToken, scope }: OAuth) {
  const response = await fetch(tokenUrl, {
    method: "POST",
    body: new URLSearchParams({
      client_id: clientId,
      client_secret: clientSecret,
      grant_type: refreshToken ? "refresh_token" : "client_credentials",
      ...(refreshToken && { refresh_token: refreshToken }),
      ...(scope && { scope }),
    }),
    redirect: "manual",
    signal: AbortSignal.timeout(8 * SECOND),
  }).catch((error: Error) => {
    throw new Error(`The token server could not be reached: ${errorMessage(error)}`);
  });
  const answer: unknown = await response.json().catch(() => undefined);
  const grant = grantSchema.safeParse(answer).data;
  if (grant) return grant;
  const refusal = refusalSchema.safeParse(answer).data;
  const reason = refusal?.error_description ?? refusal?.error ?? `it answered ${response.status}`;
  throw new Error(`The token server gave no token: ${reason}`);
}

async function accessToken(oauth: OAuth) {
  const settings = JSON.stringify(oauth);
  if (latest?.settings !== settings || latest.until < Date.now()) {
    const { access_token: token, expires_in: seconds } = await requestToken(oauth);
    latest = { settings, token, until: Date.now() + seconds * SECOND - 5 * MINUTE };
  }
  return latest.token;
}

/** After a refused sign-in, in case the token was withdrawn before its time. */
export const forgetToken = () => void (latest = undefined);

export const getUrlUser = (url: string) => unescape(new URL(url).username);

/** How to sign in to the server at `url`: with its password or, for a user without one, by OAuth 2. */
export async function getCredentials(url: string) {
  const { oauth } = delivery();
  const [user, pass] = [getUrlUser(url), unescape(new URL(url).password)];
  return user && !pass && oauth ? { user, accessToken: await accessToken(oauth) } : { user, pass };
}
