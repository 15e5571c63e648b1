import { ApiError } from "./api-error";

const PAUSES_MS = [500, 2_000];

let cookieRenewedAt = 0;

/** For a call that replaces the session cookie. Others that are on their way meanwhile carry the revoked one. */
export function renewingCookie<Result>(call: Promise<Result>) {
  cookieRenewedAt = Infinity;
  return call.finally(() => (cookieRenewedAt = Date.now()));
}

/** Tries again after a time-out, a 5xx or a renewed cookie. Only for calls that the API makes safe to repeat. */
export async function withRetries<Result>(call: () => Promise<Result>, onRetry?: () => void) {
  for (const pause of PAUSES_MS) {
    const sentAt = Date.now();
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.isWorthRetrying && !(error.status === 401 && sentAt <= cookieRenewedAt)) throw error;
      onRetry?.();
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return call();
}
