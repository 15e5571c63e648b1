import { office } from "~/content/pages/location";
import { CompanyCard } from "~/site/location/company-card";
import { MapPanel } from "~/site/location/map-panel";
import { informationPageMeta } from "~/site/meta/content-meta";
import { organizationData } from "~/site/meta/structured-data";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { Section } from "~/site/sections/section";

export const meta = () => [...informationPageMeta(office), organizationData()];

export default function Location() {
  return (
    <>
      <PageHero {...office.hero} trail={{ current: office.title }} />
      <Section className="grid grid-cols-1 gap-5 lg:grid-cols-[400px_1fr]">
        <CompanyCard />
        <MapPanel />
      </Section>
      <ClosingBand {...office.closing} />
    </>
  );
}
