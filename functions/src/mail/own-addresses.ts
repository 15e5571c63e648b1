import { config } from "../config/config";
import { delivery } from "../config/delivery";
import { parseAddressList } from "../contract/mail";
import { userOf } from "./sign-in";

const addressIn = (text = "") => parseAddressList(text).addresses[0];

export const sendingAddress = () => addressIn(delivery().smtp?.from) ?? config().LINKLIGHT_SITE_EMAIL;

/** Where a mail must go to come in here, if there is a way in. */
export function fetchedAddress() {
  const { imap, inbound } = delivery();
  if (!imap && !inbound) return undefined;
  const named = imap?.address ?? inbound?.address ?? addressIn(imap && userOf(imap.url));
  return named ?? config().LINKLIGHT_SITE_EMAIL;
}

export const ownAddresses = () => [
  ...new Set([config().LINKLIGHT_SITE_EMAIL, sendingAddress(), fetchedAddress() ?? []].flat()),
];

/** A reply whose answer could not come back would split the conversation in two. */
export const canReply = () => Boolean(delivery().smtp && fetchedAddress());
