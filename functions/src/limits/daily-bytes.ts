import { DAY, MEGABYTE } from "../contract/limits";
import { retryOnConflict } from "../store/optimistic";
import { quotaDocument } from "./quota";

/** Counts `bytes` against today's allowance for one way in, if they fit. Days are UTC's. */
export async function takeDailyBytes(way: "form" | "mail", bytes: number, megabytes: number) {
  const today = await quotaDocument({ subject: ["files", way, new Date().toISOString().slice(0, 10)] });
  return retryOnConflict(async (writes) => {
    const stored = await today.get();
    const total = ((stored.get("bytes") as number | undefined) ?? 0) + bytes;
    const fits = total <= megabytes * MEGABYTE;
    if (fits) writes.put(stored, { bytes: total, expiresAt: new Date(Date.now() + DAY) });
    return fits;
  });
}
