import { linksTo } from "~/content/page-links";
import { whyChooseUs } from "~/content/pages/why-choose-us";
import { PageRows } from "~/site/cards/page-rows";
import { informationPageMeta } from "~/site/meta/content-meta";
import { TaggedCards } from "~/site/offers/tagged-cards";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { AsideSection, HeadedSection, Section } from "~/site/sections/section";
import type { Route } from "./+types/why-choose-us";

export const loader = () => linksTo(whyChooseUs.specialties.paths);

export const meta = () => informationPageMeta(whyChooseUs);

export default function WhyChooseUs({ loaderData: specialtyLinks }: Route.ComponentProps) {
  const { title, hero, pitch, specialties, benefits, closing } = whyChooseUs;
  return (
    <>
      <PageHero {...hero} trail={{ current: title }} />
      <Section className="grid gap-8 lg:grid-cols-2">
        <h2 className="max-w-125 text-h2 text-balance">{pitch.heading}</h2>
        <div className="space-y-6 text-lead">
          {pitch.paragraphs.map((paragraph) => (
            <p key={paragraph} className="first:text-ink">
              {paragraph}
            </p>
          ))}
        </div>
      </Section>
      <AsideSection {...specialties}>
        <PageRows links={specialtyLinks} />
      </AsideSection>
      <HeadedSection {...benefits}>
        <TaggedCards items={benefits.items} />
      </HeadedSection>
      <ClosingBand {...closing} />
    </>
  );
}
