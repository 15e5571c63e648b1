import type { OfficeCard as Office } from "@compiler/assemble/company";
import { MapPanel } from "~/site/location/map-panel";
import { OfficeCard } from "~/site/location/office-card";
import { Section } from "~/site/sections/section";

export function Offices({ offices, tags, streets }: { offices: Office[]; tags: string[]; streets: string }) {
  return (
    <Section className="grid grid-cols-1 gap-16">
      {offices.map((office, index) => (
        <div key={index} className="grid grid-cols-1 gap-5 lg:grid-cols-[400px_1fr]">
          <OfficeCard {...office} tags={tags} />
          {office.map && <MapPanel map={office.map} streets={streets} />}
        </div>
      ))}
    </Section>
  );
}
