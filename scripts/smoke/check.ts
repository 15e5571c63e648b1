import { SECOND } from "../../functions/src/contract/limits";

export interface Check {
  claim: string;
  /** What to do when the claim does not hold. */
  remedy: string;
  /** Throws what it found instead. */
  verify: () => Promise<unknown>;
}

/** Redirects are what some checks look at, so none is followed. */
export function request(url: string, init: RequestInit = {}) {
  return fetch(url, { redirect: "manual", signal: AbortSignal.timeout(30 * SECOND), ...init });
}

export function post(url: string, body: object, headers: Record<string, string> = {}) {
  const allHeaders = { "Content-Type": "application/json", ...headers };
  return request(url, { method: "POST", headers: allHeaders, body: JSON.stringify(body) });
}

/** Returns the body, if the status is the one wanted. */
export async function expectStatus(response: Response, wanted: number) {
  const text = await response.text();
  if (response.status === wanted) return text;
  const said = response.headers.get("Content-Type")?.includes("json")
    ? `: ${text.replace(/\s+/g, " ")}`
    : ".";
  throw new Error(`${new URL(response.url).pathname} answered ${response.status}, not ${wanted}${said}`);
}

export function expectHeader({ headers, url }: Response, name: string, part: string) {
  const value = headers.get(name);
  if (value?.includes(part)) return;
  const found = value === null ? `no ${name}` : `${name}: ${value}`;
  throw new Error(`${new URL(url).pathname} has ${found}, where "${part}" is wanted.`);
}
