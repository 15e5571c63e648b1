import type { ServicePage } from "~/content/types";
import { Diagram } from "~/site/exhibits/diagram";
import { ReportTable } from "~/site/exhibits/report-table";
import { Terminal } from "~/site/exhibits/terminal";
import { HeadedSection, Section } from "./section";

export function ExhibitSection({ figure, heading, lead }: ServicePage["exhibit"]) {
  if (figure.kind === "terminal") {
    return (
      <Section className="grid grid-cols-1 items-center gap-10 lg:grid-cols-[7fr_5fr] lg:gap-20">
        <div className="lg:order-last">
          <h2 className="text-h2 text-balance">{heading}</h2>
          <p className="mt-5 text-lead">{lead}</p>
        </div>
        <Terminal {...figure} />
      </Section>
    );
  }
  return (
    <HeadedSection heading={heading} lead={lead}>
      {figure.kind === "table" ? <ReportTable {...figure} /> : <Diagram {...figure} />}
    </HeadedSection>
  );
}
