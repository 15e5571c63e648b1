import { inGroups } from "../contract/limits";
import { queries } from "../contract/queries";
import { blankFileHeaders } from "../files/files";
import { toQuery } from "../store/collections";

/**
 * Takes an address out of the headers of every stored mail, also where its message does not name it, as in Bcc. Returns
 * how many were left at the deadline.
 */
export async function eraseFromHeaders(keys: string[], deadline: number) {
  const found = await Promise.all(keys.map((key) => toQuery(queries.filesNaming(key)).select().get()));
  const ids = [...new Set(found.flatMap(({ docs }) => docs.map(({ id }) => id)))];
  let left = ids.length;
  for (const group of inGroups(ids, 10)) {
    if (Date.now() > deadline) break;
    await Promise.all(group.map((id) => blankFileHeaders(id, keys)));
    left -= group.length;
  }
  return left;
}
