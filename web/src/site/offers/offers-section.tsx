import type { ServicePage } from "@compiler/assemble/catalogue";
import { AsideSection, HeadedSection } from "~/site/sections/section";
import { ExpandableCards } from "./expandable-cards";
import { ModalCards } from "./modal-cards";
import { TaggedCards } from "./tagged-cards";

export function OffersSection({
  offers,
  topic,
}: {
  offers: NonNullable<ServicePage["offers"]>;
  topic: string;
}) {
  const intro = { id: "services", heading: offers.heading, lead: offers.lead };
  switch (offers.layout) {
    case "modal":
      return (
        <AsideSection {...intro}>
          <ModalCards items={offers.items} topic={topic} />
        </AsideSection>
      );
    case "expandable":
      return (
        <AsideSection {...intro}>
          <ExpandableCards items={offers.items} />
        </AsideSection>
      );
    case "grid":
    case "numbered":
      return (
        <HeadedSection {...intro}>
          <TaggedCards items={offers.items} numbered={offers.layout === "numbered"} />
        </HeadedSection>
      );
  }
}
