import { plainAddress } from "../contract/address";
import { SECOND } from "../contract/durations";
import { queries } from "../contract/queries";
import { quotaDocument } from "../limits/quota";
import { emailKeyOf } from "../mail/address-key";
import { receiptQuotaOf } from "../notices/channels";
import { collections, countOf } from "../store/collections";
import { keyedHash } from "../store/keyed-hash";
import { eraseMatching } from "./erase";

/** Hosting waits 60 seconds for a response. */
const TIME_PER_CALL = 40 * SECOND;

/** Erases what it can in one call. The request is stored until nothing is left, so that the sweep can finish it. */
export async function eraseSender(email: string, atMost = Infinity) {
  const keys = [...new Set([email, plainAddress(email)].map(emailKeyOf))];
  const request = collections.senderErasures().doc(await keyedHash("erasure", emailKeyOf(email)));
  await request.set({ email });

  const deadline = Date.now() + TIME_PER_CALL;
  const matching = keys.flatMap((key) => [queries.fromSender(key), queries.correctedTo(key)]);
  let erased = 0;
  for (const query of matching) {
    erased += await eraseMatching(query, (more) => erased + more < atMost && Date.now() < deadline);
  }
  const remaining = (await Promise.all(matching.map(countOf))).reduce((sum, count) => sum + count);
  if (remaining > 0) return { erased, remaining };

  for (const key of keys) await (await quotaDocument(receiptQuotaOf(key))).delete();
  await request.delete();
  return { erased };
}

export async function finishSenderErasures() {
  const { docs } = await collections.senderErasures().limit(5).get();
  for (const request of docs) await eraseSender(request.get("email") as string);
}
