import { MAX_IDS_PER_QUERY, queries } from "../contract/queries";
import { findReferences } from "../messages/new-message";
import { toQuery } from "../store/collections";
import { toMessage } from "../store/messages";

const SEARCHED_LENGTH = 5000;

/** The message whose reference a new mail bears first. That proves nothing, so the team is only pointed to it. */
export async function findRelated(subject: string, text: string) {
  const found = findReferences(`${subject}\n${text.slice(0, SEARCHED_LENGTH)}`);
  const references = [...new Set(found)].slice(0, MAX_IDS_PER_QUERY);
  if (references.length === 0) return undefined;
  const messages = (await toQuery(queries.withReferences(references)).get()).docs.map(toMessage);
  return messages.sort((a, b) => references.indexOf(a.reference) - references.indexOf(b.reference))[0];
}
