import { ArrowRight, Phone } from "lucide";

import { company } from "~/company/company";

import { contactPath, paths } from "~/routing/paths";
import type { Intro } from "@schema/sections";
import { SiteLink } from "~/site/links/site-link";
import { buttonClass } from "~/ui/button";
import { Icon } from "~/ui/icon";

interface ClosingBandProps extends Intro {
  action?: string;
  topic?: string;
}

export function ClosingBand({ heading, lead, action = company.callToAction, topic }: ClosingBandProps) {
  return (
    <section className="overflow-hidden bg-brand text-ink [--focus:var(--color-ink)]">
      <div className="wrap relative pt-16 pb-60 lg:py-26">
        <h2 className="max-w-150 text-h1 text-balance">{heading}</h2>
        <p className="mt-5 max-w-125 text-lead">{lead}</p>
        <div className="mt-9 flex flex-wrap gap-3 max-sm:*:grow">
          <SiteLink
            to={topic ? contactPath(topic) : paths.contact}
            className={buttonClass({ variant: "primaryOnBrand" })}
          >
            {action}
            <Icon node={ArrowRight} />
          </SiteLink>
          <a href={company.links.phone} className={buttonClass({ variant: "secondaryOnBrand" })}>
            <Icon node={Phone} />
            {company.phone}
          </a>
        </div>
        <img
          src={company.bandPicture}
          alt=""
          width={1060}
          height={380}
          loading="lazy"
          className="absolute bottom-0 w-140 max-w-none max-lg:left-[max(0px,100%-480px)] lg:left-164 lg:w-265"
        />
      </div>
    </section>
  );
}
