import { Fragment } from "react";
import type { LoaderFunctionArgs } from "react-router-dom";
import { pack, unpack, type Loaded } from "~/routing/packed";
import { findPage, site } from "~/routing/site.server";
import { Offices } from "~/site/information/offices";
import { Clauses, Pitch, Purposes, SocialCards, Team } from "~/site/information/sections";
import { PageHero } from "~/site/sections/page-hero";
import { PageRows } from "~/site/sections/page-links";
import { Prose } from "~/site/sections/prose";
import { ReasonGrid, Testimonials } from "~/site/sections/reasons";
import { AsideSection, ClosingBand, HeadedSection, Section } from "~/site/sections/section";
import { TaggedCards } from "~/site/sections/tagged-cards";

export { contentMeta as meta } from "~/site/meta";

export const loader = ({ request }: LoaderFunctionArgs) => pack(findPage(site.pages, request));

export default function Page({ loaderData }: Loaded<typeof loader>) {
  const page = unpack(loaderData);
  const { pitch, purposes, text, offices, social, specialties, benefits, reasons, clauses, team } = page;
  // All such pages are this one component; the key keeps one page's state out of the next.
  return (
    <Fragment key={page.path}>
      <PageHero {...page.hero} breadcrumbs={{ current: page.title }} facts={page.facts} />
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
      <Testimonials items={page.testimonials} />
      {page.closing && <ClosingBand {...page.closing} />}
    </Fragment>
  );
}
