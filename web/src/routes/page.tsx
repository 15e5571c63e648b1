import { Fragment } from "react";
import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded, type Meta } from "~/routing/packed";
import { pageFor, site } from "~/routing/site.server";
import { Prose } from "~/site/articles/prose";
import { PageRows } from "~/site/cards/page-rows";
import { Clauses, Pitch, Purposes } from "~/site/information/statements";
import { Offices } from "~/site/information/offices";
import { Team } from "~/site/information/team";
import { pageMeta } from "~/site/meta/page-meta";
import { TaggedCards } from "~/site/offers/tagged-cards";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { ReasonGrid } from "~/site/sections/reason-grid";
import { AsideSection, HeadedSection, Section } from "~/site/sections/section";
import { SocialCards } from "~/site/sections/social-cards";
import { Testimonials } from "~/site/sections/testimonials";

export const loader = ({ request }: LoaderFunctionArgs) => pack(pageFor(site.pages, request));

export const meta: Meta<typeof loader> = ({ loaderData }) => pageMeta(unpack(loaderData));

export default function Page({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const {
    pitch,
    purposes,
    text,
    offices,
    social,
    specialties,
    benefits,
    reasons,
    clauses,
    team,
    testimonials,
    closing,
  } = page;
  // All such pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <PageHero {...page.hero} trail={{ current: page.title }} facts={page.facts} />
      {pitch && <Pitch {...pitch} />}
      {purposes.length > 0 && <Purposes purposes={purposes} />}
      {text && (
        <Section>
          <Prose blocks={text.blocks} />
        </Section>
      )}
      {offices.length > 0 && <Offices offices={offices} tags={page.officeTags} streets={page.streets} />}
      {social.length > 0 && <SocialCards links={social} />}
      {specialties && (
        <AsideSection {...specialties}>
          <PageRows links={specialties.items} />
        </AsideSection>
      )}
      {benefits && (
        <HeadedSection {...benefits}>
          <TaggedCards items={benefits.items} />
        </HeadedSection>
      )}
      {reasons && <ReasonGrid {...reasons} />}
      {clauses.length > 0 && <Clauses clauses={clauses} />}
      {team.length > 0 && <Team people={team} />}
      {testimonials.length > 0 && <Testimonials items={testimonials} />}
      {closing && <ClosingBand {...closing} />}
    </Fragment>
  );
}
