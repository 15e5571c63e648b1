import type { Failure, mainEndpoints } from "@contract/endpoints";
import { API_BASE } from "@contract/site";
import type * as z from "zod/mini";
import { ApiError } from "./api-error";
import { knownDeviceHeader, rememberDevice } from "./known-device";

const TIMEOUT_MS = 10_000;

/** For large work, or a mail server: the longest that Hosting waits for a function. */
export const LONG_TIMEOUT_MS = 60_000;

type Endpoints = typeof mainEndpoints;

export type Envelope = Partial<Failure> | { status: "success" };

/** The contract's endpoints by "METHOD /path". Only their types are imported, so no schema is shipped. */
type Routes = {
  [
    Name in Exclude<
      keyof Endpoints,
      "readIndex"
    > as `${Uppercase<Endpoints[Name]["method"]>} ${Endpoints[Name]["path"]}`
  ]: Endpoints[Name];
};

interface Call<Route> {
  /** Fills `:id` in the path. */
  id?: string;
  body?: Route extends { body: infer Schema } ? z.input<Schema> : never;
  query?: Record<string, string>;
  timeoutMs?: number;
  onHeaders?: (headers: Headers) => void;
}

export async function api<Name extends keyof Routes>(
  route: Name,
  { id = "", body, query, timeoutMs = TIMEOUT_MS, onHeaders }: Call<Routes[Name]> = {},
): Promise<z.output<Routes[Name]["response"]>> {
  const [method, path = ""] = route.split(" ");
  const search = query ? `?${new URLSearchParams(query)}` : "";
  const signal = AbortSignal.timeout(timeoutMs);

  const response = await fetch(API_BASE + path.replace(":id", encodeURIComponent(id)) + search, {
    method,
    headers: { ...(body && { "Content-Type": "application/json" }), ...knownDeviceHeader(path) },
    body: JSON.stringify(body),
    signal,
  }).catch(() => undefined);
  const result = (await response?.json().catch(() => undefined)) as Envelope | undefined;
  if (!response || (!result && signal.aborted)) throw new ApiError(0);

  if (result?.status !== "success") throw new ApiError(response.status, result?.message, result?.errors);
  rememberDevice(response);
  onHeaders?.(response.headers);
  return result as z.output<Routes[Name]["response"]>;
}
