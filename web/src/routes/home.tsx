import { useLocation } from "react-router-dom";
import type { HomePage } from "@compiler/assemble/site";
import { lazyComponent } from "~/browser/lazy";
import { pack, unpack, type Loaded } from "~/routing/packed";
import { paths } from "@schema/paths";
import { site } from "~/routing/site.server";
import { HeroCarousel } from "~/site/home/hero-carousel";
import { TrainingsCarousel } from "~/site/home/trainings-carousel";
import { ArrowLink } from "~/site/links";
import { PageHero } from "~/site/sections/page-hero";
import { PurposeCards } from "~/site/sections/purpose-cards";
import { Testimonials } from "~/site/sections/reasons";
import { ClosingBand, Section } from "~/site/sections/section";
import { ServicesGrid } from "~/site/sections/services-grid";
import { Icon } from "~/ui/icon";

export { contentMeta as meta } from "~/site/meta";

export const loader = () => pack(site.home);

/** Only someone who was turned away from the inbox needs it. */
const NoAccessNotice = lazyComponent(() => import("~/auth/no-access"));

export default function Home({ loaderData }: Loaded<typeof loader>) {
  const { hero, slides, about, trainings, services, testimonials, closing } = unpack(loaderData);
  const hasState = Boolean(useLocation().state);
  return (
    <>
      {hasState && <NoAccessNotice />}
      {slides.length > 0 ? <HeroCarousel heading={hero.heading} slides={slides} /> : <PageHero {...hero} />}
      {about && <AboutBlock {...about} />}
      {trainings && <TrainingsCarousel {...trainings} />}
      {services && <ServicesGrid {...services} morePath={paths.services} />}
      <Testimonials items={testimonials} />
      {closing && <ClosingBand {...closing} />}
    </>
  );
}

const PORT =
  "before:absolute before:left-0 before:z-1 before:size-3 before:rounded-[3px] before:border-2 before:border-action before:bg-white max-md:before:top-1.75 md:before:top-0";
const CABLE =
  "after:absolute after:border-action max-md:after:top-2.5 max-md:after:left-1.25 max-md:after:h-full max-md:after:border-l-2 max-md:last:after:hidden md:after:inset-x-0 md:after:top-1.25 md:after:border-t-2 md:last:after:border-dashed";

type About = NonNullable<HomePage["about"]>;

function AboutBlock({ eyebrow, heading, lead, steps, purposes, more, morePath }: About) {
  return (
    <Section>
      <p className="eyebrow">{eyebrow}</p>
      <div className="mt-3.5 grid items-end gap-5 md:mt-5 lg:grid-cols-2">
        <h2 className="max-w-145 text-h2">{heading}</h2>
        <p className="text-lead">{lead}</p>
      </div>
      <ol className="mt-9 mb-4 grid grid-cols-1 empty:mb-0 md:mt-16 md:-mr-5 md:mb-24 md:grid-cols-2 md:gap-y-10 xl:grid-cols-4">
        {steps.map(({ title, text, sheet }) => (
          <li
            key={title}
            className={`relative flex flex-col max-md:pb-6.5 max-md:pl-8 md:pt-7.5 md:pr-5 md:last:after:right-5 ${PORT} ${CABLE}`}
          >
            <h3 className="text-h4">{title}</h3>
            <p className="mt-1 flex-1 pr-3 md:mt-2">{text}</p>
            {sheet && <Sheet {...sheet} />}
          </li>
        ))}
      </ol>
      <PurposeCards purposes={purposes} titleTag="h3">
        {() => more && morePath && <ArrowLink to={morePath}>{more}</ArrowLink>}
      </PurposeCards>
    </Section>
  );
}

function Sheet({ icon, caption, rows }: NonNullable<About["steps"][number]["sheet"]>) {
  return (
    <figure className="mt-3.5 overflow-hidden rounded-md border border-line md:mt-6">
      <figcaption className="flex items-center gap-2 bg-mist px-3.5 py-2.5 text-meta font-medium text-ink">
        <Icon node={icon} size={15} className="text-action" />
        {caption}
      </figcaption>
      <dl className="font-mono text-label">
        {rows.map(({ label, value, up }) => (
          <div key={label} className="flex justify-between gap-3 border-t border-line px-3.5 py-2.25">
            <dt>{label}</dt>
            <dd className="flex items-center gap-2.25 text-ink">
              {value}
              {up && <span className="link-light size-1.5" />}
            </dd>
          </div>
        ))}
      </dl>
    </figure>
  );
}
