import { tooMany } from "../errors/http-error";
import { giveBack, takeFrom, type Quota } from "./quota";

/**
 * For a guess at a secret, where `check` gives nothing for a wrong one. It is counted first and forgiven unless it was
 * wrong, so that parallel guesses cannot slip past.
 */
export async function countIfWrong<Result>(
  quotas: Quota[],
  what: string,
  check: () => Promise<Result | undefined>,
) {
  const { isGranted, waitMs, hitId } = await takeFrom(quotas);
  if (!isGranted) throw tooMany(what, waitMs);

  let wasWrong = false;
  try {
    const result = await check();
    wasWrong = !result;
    return result;
  } finally {
    if (!wasWrong) await giveBack(quotas, hitId);
  }
}
