import { config } from "../config/config";
import { delivery } from "../config/delivery";
import { toEmailKey } from "../contract/email-key";
import { cleanAddress } from "../contract/fields";
import { parseAddressList } from "../contract/mail";
import { getUrlUser } from "./sign-in";

export { toEmailKey };

export const toEmailKeys = (addresses: string[]) => [...new Set(addresses.map(toEmailKey))];

/** As given and made plain, since version 0.1.0 stored some addresses with what came along when they were pasted. */
export const emailKeyVariants = (email: string) => toEmailKeys([email, cleanAddress(email)]);

export const isSameAddress = (one: string, other: string) => toEmailKey(one) === toEmailKey(other);

export const includesAddress = (addresses: string[], address: string) =>
  addresses.some((each) => isSameAddress(each, address));

export const withoutAddresses = (addresses: string[], others: string[]) =>
  addresses.filter((address) => !includesAddress(others, address));

const firstAddress = (text = "") => parseAddressList(text).addresses[0];

export const sendingAddress = () => firstAddress(delivery().smtp?.from) ?? config().LINKLIGHT_SITE_EMAIL;

/** Where a mail must go to come in here, if there is a way in. */
export function incomingAddress() {
  const { imap, inbound } = delivery();
  if (!imap && !inbound) return undefined;
  const named = imap?.address ?? inbound?.address ?? firstAddress(imap && getUrlUser(imap.url));
  return named ?? config().LINKLIGHT_SITE_EMAIL;
}

export const ownAddresses = () => [
  ...new Set([config().LINKLIGHT_SITE_EMAIL, sendingAddress(), incomingAddress() ?? []].flat()),
];

/** A reply whose answer could not come back would split the conversation in two. */
export const canReply = () => Boolean(delivery().smtp && incomingAddress());
