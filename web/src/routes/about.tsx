import { about } from "~/content/pages/about";
import { purposes } from "~/content/purpose";
import { PurposeCards } from "~/site/cards/purpose-cards";
import { informationPageMeta } from "~/site/meta/content-meta";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { ReasonGrid } from "~/site/sections/reason-grid";
import { Section } from "~/site/sections/section";

export const meta = () => informationPageMeta(about);

export default function About() {
  return (
    <>
      <PageHero {...about.hero} trail={{ current: about.title }} />
      <Section>
        <PurposeCards purposes={purposes} headingLevel="h2">
          {({ paragraphs }) => (
            <div className="space-y-4 border-t border-line-strong pt-6">
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </div>
          )}
        </PurposeCards>
      </Section>
      <ReasonGrid {...about.habits} />
      <ClosingBand {...about.closing} />
    </>
  );
}
