import type { Message } from "@contract/message";
import { UTM_NAMES } from "@contract/site";
import { Fragment, lazy, Suspense, type ComponentType } from "react";
import { useTeam } from "~/inbox/data/use-team";
import { Link } from "react-router-dom";
import { pathTo } from "~/inbox/navigation/params";
import { longDate } from "~/inbox/wording/dates";
import { courseDay } from "~/inbox/wording/places";
import { fullName, pageNameOf } from "~/inbox/wording/words";
import { Notices } from "./notices";

const PlainPhone = ({ phone }: { phone: string }) => phone;
const PhoneLink = lazy<ComponentType<{ phone: string }>>(() =>
  import("./phone-link").then(
    ({ PhoneLink: loaded }) => ({ default: loaded }),
    () => ({ default: PlainPhone }),
  ),
);

const OUR_WORDS = ["Submission Date", "Imported", "Notification"];

export function Facts({ message, onCorrect }: { message: Message; onCorrect: () => void }) {
  const { pageNames } = useTeam();
  const { email, phone, source, courseDate } = message;
  const facts = {
    "Full Name": fullName(message),
    Company: message.company,
    Email: email && (
      <>
        {email.replace(/@.*/, "")}
        <wbr />
        {email.replace(/.*@/, "@")}
      </>
    ),
    Phone: phone && (
      <Suspense fallback={phone}>
        <PhoneLink phone={phone} />
      </Suspense>
    ),
    "Course date": courseDate && (
      <Link
        to={pathTo({ view: "all", topic: message.topic, facets: { date: courseDate } })}
        title="All requests for this date"
        className="link"
      >
        {courseDay(courseDate)}
      </Link>
    ),
    Place: message.coursePlace,
    People: message.coursePeople,
    "Submission Date": longDate(message.createdAt),
    Imported: message.imported && `Row ${message.imported.row} of a file`,
    "Source page": source.page && <span title={source.page}>{pageNameOf(source.page, pageNames)}</span>,
    Referrer: source.referrer,
    ...Object.fromEntries(UTM_NAMES.map((name) => [`utm_${name}`, source.utm[name]])),
    Notification: <Notices message={message} />,
  };
  return (
    <section className="mt-5 border-t border-line pt-4">
      <div className="mb-1.75 flex justify-between gap-2">
        <h3>Additional info</h3>
        <button type="button" className="link -m-3 p-3 print:hidden" onClick={onCorrect}>
          Correct<span className="sr-only"> email or phone</span>
        </button>
      </div>
      <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-2 gap-y-1.25">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <Fragment key={name}>
              <dt className="text-muted">{name}</dt>
              <dd translate={OUR_WORDS.includes(name) ? undefined : "no"} className="wrap-anywhere text-ink">
                {value}
              </dd>
            </Fragment>
          ))}
      </dl>
    </section>
  );
}
