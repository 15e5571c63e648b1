import { privacy } from "~/content/pages/privacy";
import { informationPageMeta } from "~/site/meta/content-meta";
import { PageHero } from "~/site/sections/page-hero";
import { Section } from "~/site/sections/section";

export const meta = () => informationPageMeta(privacy);

export default function Privacy() {
  return (
    <>
      <PageHero {...privacy.hero} trail={{ current: privacy.title }} />
      <Section className="divide-y divide-line">
        {privacy.clauses.map(({ heading, paragraphs }) => (
          <div key={heading} className="grid gap-x-16 gap-y-4 py-10 first:pt-0 last:pb-0 lg:grid-cols-3">
            <h2 className="text-h3">{heading}</h2>
            <div className="max-w-170 space-y-4 text-[17px] lg:col-span-2">
              {paragraphs.map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </div>
          </div>
        ))}
      </Section>
    </>
  );
}
