import type { ServicePage } from "@compiler/assemble/catalogue";
import { Diagram } from "~/site/exhibits/diagram";
import { ReportTable } from "~/site/exhibits/report-table";
import { Terminal } from "~/site/exhibits/terminal";
import { HeadedSection, Section } from "./section";

export function ExhibitSection({
  heading,
  lead,
  terminal,
  table,
  diagram,
}: NonNullable<ServicePage["exhibit"]>) {
  if (terminal) {
    return (
      <Section className="grid grid-cols-1 items-center gap-10 lg:grid-cols-[7fr_5fr] lg:gap-20">
        <div className="lg:order-last">
          <h2 className="text-h2 text-balance">{heading}</h2>
          <p className="mt-5 text-lead">{lead}</p>
        </div>
        <Terminal {...terminal} />
      </Section>
    );
  }
  return (
    <HeadedSection heading={heading} lead={lead}>
      {table && <ReportTable {...table} />}
      {diagram && <Diagram {...diagram} />}
    </HeadedSection>
  );
}
