import type { FieldErrors } from "@contract/fields";

const UNEXPECTED = "An unexpected error occurred. Please try again.";

export class ApiError extends Error {
  constructor(
    /** Zero when no answer came. */
    readonly status: number,
    /** Missing when the answer was not the API's own, such as a proxy's HTML page. */
    readonly serverMessage?: string,
    readonly errors: FieldErrors = {},
  ) {
    super(serverMessage ?? `The API gave no usable answer (status ${status})`);
  }

  get isAccessRefused() {
    return this.status === 401 || this.status === 403;
  }

  get isWorthRetrying() {
    return this.status === 0 || this.status >= 500;
  }
}

/** The server's own words if there are any, or else what the browser knows. */
export function reasonFor(error: unknown, fallback = UNEXPECTED) {
  if (error instanceof ApiError && error.serverMessage) return error.serverMessage;
  return navigator.onLine ? fallback : "You are offline.";
}
