import { ContactForm } from "~/contact/contact-form";
import { NextSteps } from "~/contact/next-steps";
import { useLinkedDate } from "~/contact/use-linked-date";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { site } from "~/routing/site.server";
import { pageMeta } from "~/site/meta/page-meta";
import { OtherWays } from "~/site/sections/other-ways";

export const loader = () => pack(site.contact);

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

export default function Contact({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { hero, otherWays, topicGroups, messageHint } = page;
  const linked = useLinkedDate(page.courseDates);
  const request = linked.date && page.request;
  return (
    <div className="overflow-x-clip bg-mist bg-[linear-gradient(var(--color-ink)_392px,transparent_0)] pb-16 lg:pb-26">
      <div className="wrap grid grid-cols-1 gap-x-[7vw] lg:grid-cols-[1fr_min(640px,58%)] lg:grid-rows-[392px_1fr] 2xl:gap-x-26">
        <header className="on-ink self-center max-lg:py-10">
          <h1 className="text-h1">{hero.heading}</h1>
          <p className="mt-6 max-w-120 text-lead">{request?.lead ?? hero.lead}</p>
        </header>
        <div className="lg:row-span-2 lg:pt-18">
          <ContactForm topicGroups={topicGroups} messageHint={messageHint} {...linked} />
        </div>
        <div className="pt-14">
          {request?.steps.length ? (
            <NextSteps steps={request.steps} />
          ) : (
            otherWays && <OtherWays {...otherWays} />
          )}
        </div>
      </div>
    </div>
  );
}
