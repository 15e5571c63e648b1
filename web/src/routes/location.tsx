import { office } from "~/content/pages/location";
import { informationPageMeta } from "~/site/content-meta";
import { CompanyCard } from "~/site/location/company-card";
import { MapPanel } from "~/site/location/map-panel";
import { Section } from "~/site/section";
import { ClosingBand } from "~/site/sections/closing-band";
import { PageHero } from "~/site/sections/page-hero";
import { organizationData } from "~/site/structured-data";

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
