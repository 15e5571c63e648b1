import type { Message } from "@contract/message";
import { UTM_NAMES } from "@contract/site";
import { Fragment } from "react";
import { longDate } from "~/inbox/wording/dates";
import { fullName } from "~/inbox/wording/words";
import { Notices } from "./notices";

export function Facts({ message }: { message: Message }) {
  const { phone, source } = message;
  const facts = {
    "Full Name": fullName(message),
    Company: message.company,
    Email: message.email,
    Phone: phone && (
      <a
        href={`tel:${encodeURIComponent(phone.replace(/\s/g, "")).replace("%2B", "+")}`}
        className="link font-normal"
      >
        {phone}
      </a>
    ),
    "Submission Date": longDate(message.createdAt),
    "Source page": source.page,
    Referrer: source.referrer,
    ...Object.fromEntries(UTM_NAMES.map((name) => [`utm_${name}`, source.utm[name]])),
    Notification: <Notices message={message} />,
  };
  return (
    <section>
      <h3 className="mb-1.75">Additional info</h3>
      <dl className="grid grid-cols-[6.75rem_minmax(0,1fr)] gap-x-2 gap-y-0.75">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt className="text-muted">{name}</dt>
              <dd className="wrap-anywhere text-ink">{value}</dd>
            </Fragment>
          ))}
      </dl>
    </section>
  );
}
