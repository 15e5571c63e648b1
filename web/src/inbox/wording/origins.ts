import type { MailFacts } from "@contract/mail";

export const ORIGINS: Record<MailFacts["origin"], string> = {
  person: "By email",
  list: "From a mailing list",
  machine: "Sent by a machine",
  absence: "Automatic reply",
  readReceipt: "Read receipt",
  deliveryReport: "Delivery report",
  unsorted: "Sent by a machine",
};
