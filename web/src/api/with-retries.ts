import { ApiError } from "./api-error";

const PAUSES_MS = [500, 2_000];

/** Tries again after a time-out or a 5xx. Only for calls that the API makes safe to repeat. */
export async function withRetries<Result>(call: () => Promise<Result>, onRetry?: () => void) {
  for (const pause of PAUSES_MS) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ApiError && error.isWorthRetrying)) throw error;
      onRetry?.();
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return call();
}
