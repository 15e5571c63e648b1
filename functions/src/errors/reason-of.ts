/** fetch says only "fetch failed", and keeps the reason in the cause. */
export const reasonOf = (error: Error) => (error.cause instanceof Error ? error.cause : error).message;
