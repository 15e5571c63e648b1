import { ArrowUpRight } from "lucide";
import type { SocialLink } from "@compiler/assemble/company";
import { Lattice } from "~/site/cards/lattice";
import { ExternalLink } from "~/site/links/external-link";
import { BrandMark } from "~/site/pictures/brand-mark";
import { Icon } from "~/ui/icon";
import { Section } from "./section";

export function SocialCards({ links }: { links: SocialLink[] }) {
  return (
    <Section>
      <Lattice className="sm:grid-cols-2 lg:grid-cols-3">
        {links.map(({ name, url, color, description, logo }) => (
          <li key={name}>
            <ExternalLink
              href={url}
              className="group block h-full p-6 -outline-offset-4 transition-colors hover:bg-mist lg:p-8"
            >
              <div className="flex justify-between">
                <span className="rounded-md p-3 text-white" style={{ backgroundColor: color }}>
                  <BrandMark logo={logo} className="size-6" />
                </span>
                <Icon node={ArrowUpRight} size={20} className="text-action" />
              </div>
              <h2 className="mt-5 text-h4 group-hover:text-action md:mt-8">{name}</h2>
              <p className="mt-2.5 text-card">{description}</p>
            </ExternalLink>
          </li>
        ))}
      </Lattice>
    </Section>
  );
}
