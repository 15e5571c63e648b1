import { ArrowDown } from "lucide";
import type { CoursePage, ServicePage } from "@compiler/assemble/catalogue";
import { contactPath } from "@schema/paths";
import { company } from "~/company";
import { SiteLink } from "~/site/links";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { PageHero } from "./page-hero";

interface CatalogueHeroProps {
  page: ServicePage | CoursePage;
  jump?: { label: string; to: string };
}

export function CatalogueHero({ page, jump }: CatalogueHeroProps) {
  return (
    <PageHero {...page.hero} breadcrumbs={{ parent: page.parent, current: page.topic }} facts={page.facts}>
      <SiteLink to={contactPath(page.topic)} className={buttonClass({ variant: "primaryOnInk" })}>
        {page.hero.action ?? company.callToAction}
      </SiteLink>
      {jump && (
        <SiteLink
          to={page.path + jump.to}
          prefetch="none"
          className={buttonClass({ variant: "secondaryOnInk" })}
        >
          {jump.label}
          <Icon node={ArrowDown} />
        </SiteLink>
      )}
    </PageHero>
  );
}
