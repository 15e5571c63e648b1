import { useSearchParams } from "react-router-dom";
import { useHydrated } from "~/browser/use-hydrated";
import { contact, contactForm, contactSent } from "~/content/pages/contact";
import { SiteLink } from "~/site/links/site-link";
import { pageMeta } from "~/site/meta/page-meta";
import { PageHero } from "~/site/sections/page-hero";
import { buttonClass } from "~/ui/button";

export const meta = () => pageMeta({ ...contactSent, noindex: true });

export default function ContactSent() {
  const given = useSearchParams()[0].get("reference") ?? "";
  // Anyone can write this address, so only what looks like a reference is shown.
  const reference = useHydrated() && /^[A-Z\d]{4}-[A-Z\d]{4}$/.test(given) && given;
  return (
    <PageHero
      {...contactSent.hero}
      scene="help-desk"
      trail={{ parent: { name: contact.title, path: contact.path }, current: contactSent.title }}
    >
      <p className="-mt-4 mb-4 min-h-7 w-full text-lead text-white">
        <noscript>{contactSent.referenceInAddress}</noscript>
        {reference && (
          <>
            {contactForm.reference} <span className="font-mono select-all">{reference}</span>.
          </>
        )}
      </p>
      {contactSent.exits.map(({ name, path }, index) => (
        <SiteLink
          key={path}
          to={path}
          className={buttonClass({ variant: index === 0 ? "primaryOnInk" : "secondaryOnInk" })}
        >
          {name}
        </SiteLink>
      ))}
    </PageHero>
  );
}
