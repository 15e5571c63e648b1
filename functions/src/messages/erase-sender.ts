import { SECOND } from "../contract/limits";
import { queries, sentBy, type QuerySpec } from "../contract/queries";
import { quotaDocument } from "../limits/quota";
import { emailKeyVariants, toEmailKey } from "../mail/addresses";
import { receiptQuotaOf } from "../notices/channels";
import { collections, countMatches } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { reviseSettings } from "../store/settings";
import { eraseMatching } from "./erase";
import { eraseMentions } from "./erase-mentions";

/** Hosting waits 60 seconds for a response. */
const TIME_PER_CALL = 40 * SECOND;

const countAll = async (specs: QuerySpec[]) =>
  (await Promise.all(specs.map(countMatches))).reduce((sum, count) => sum + count);

/** Erases what it can in one call. The request is stored until nothing is left, so that the sweep can finish it. */
export async function eraseSender(email: string, atMost = Infinity) {
  const keys = emailKeyVariants(email);
  const request = collections.senderErasures().doc(await keyedHash("erasure", toEmailKey(email)));
  await request.set({ email });

  const deadline = Date.now() + TIME_PER_CALL;
  const matching = keys.flatMap(sentBy);
  let erased = 0;
  for (const query of matching) {
    erased += await eraseMatching(query, (more) => erased + more < atMost && Date.now() < deadline);
  }
  const remaining = await countAll(matching);
  if (remaining > 0) return { erased, remaining };

  let removedFrom = 0;
  for (const key of keys) removedFrom += await eraseMentions(key, () => Date.now() < deadline);
  const result = { erased, ...(removedFrom > 0 && { removedFrom }) };
  const mentions = await countAll(keys.map(queries.mentioning));
  if (mentions > 0) return { ...result, remaining: mentions };

  for (const key of keys) await (await quotaDocument(receiptQuotaOf(key))).delete();
  // A block stays, or erasing a nuisance would let them back in.
  await reviseSettings(({ allowedSenders = [] }) => {
    const others = allowedSenders.filter((rule) => !keys.includes(toEmailKey(rule)));
    return others.length < allowedSenders.length ? { allowedSenders: others } : undefined;
  });
  await request.delete();
  return result;
}

export async function finishSenderErasures() {
  const { docs } = await collections.senderErasures().limit(5).get();
  for (const request of docs) await eraseSender(request.get("email") as string);
}
