import { ContactForm } from "~/contact/contact-form";
import { contact } from "~/content/pages/contact";
import { topicGroups } from "~/content/topics";
import { informationPageMeta } from "~/site/meta/content-meta";
import { OtherWays } from "~/site/sections/other-ways";
import type { Route } from "./+types/contact";

export const loader = () => topicGroups;

export const meta = () => informationPageMeta(contact);

export default function Contact({ loaderData }: Route.ComponentProps) {
  return (
    <div className="overflow-x-clip bg-mist bg-[linear-gradient(var(--color-ink)_392px,transparent_0)] pb-16 lg:pb-26">
      <div className="wrap grid grid-cols-1 gap-x-[7vw] lg:grid-cols-[1fr_min(640px,58%)] lg:grid-rows-[392px_1fr] 2xl:gap-x-26">
        <header className="on-ink self-center max-lg:py-10">
          <h1 className="text-h1">{contact.hero.heading}</h1>
          <p className="mt-6 max-w-120 text-lead">{contact.hero.lead}</p>
        </header>
        <div className="lg:row-span-2 lg:pt-18">
          <ContactForm topicGroups={loaderData} />
        </div>
        <div className="pt-14">
          <OtherWays />
        </div>
      </div>
    </div>
  );
}
