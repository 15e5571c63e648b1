import { ArrowRight } from "lucide";
import type { FeaturedServices } from "@compiler/assemble/catalogue";
import { ArrowLink, SiteLink } from "~/site/links";
import { CardGrid } from "~/site/sections/card-list";
import { Icon } from "~/ui/icon";
import { Section } from "./section";

type ServicesGridProps = FeaturedServices & { morePath: string };

export function ServicesGrid({ heading, lead, more, morePath, items }: ServicesGridProps) {
  return (
    <Section>
      <div className="mb-8 grid gap-5 md:mb-16 lg:grid-cols-2">
        <h2 className="text-h2">{heading}</h2>
        <div>
          <p className="text-lead">{lead}</p>
          {more && (
            <ArrowLink to={morePath} className="mt-6">
              {more}
            </ArrowLink>
          )}
        </div>
      </div>
      <CardGrid className="sm:grid-cols-2 lg:grid-cols-4">
        {items.map(({ path, name, icon, text, tags }) => (
          <li key={path}>
            <SiteLink
              to={path}
              className="group relative flex h-full flex-col p-5 -outline-offset-4 transition-colors hover:bg-mist max-sm:pl-15 sm:p-7"
            >
              <Icon
                node={icon}
                className="size-6 text-action max-sm:absolute max-sm:left-5 sm:mb-7 sm:size-9 sm:stroke-[1.25]"
              />
              <h3 className="content-end text-h4 group-hover:text-action max-sm:text-[18px] sm:min-h-12.5">
                {name}
              </h3>
              <p className="mt-1 flex-1 text-card sm:mt-2.5">{text}</p>
              <p className="mt-2 flex items-end justify-between gap-2 font-mono text-label text-muted sm:mt-5">
                {tags.join(" · ")}
                <Icon node={ArrowRight} size={18} className="text-action" />
              </p>
            </SiteLink>
          </li>
        ))}
      </CardGrid>
    </Section>
  );
}
