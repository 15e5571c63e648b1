import type { PageLink } from "@compiler/assemble/links";
import { PageRows } from "~/site/cards/page-rows";
import { Section } from "./section";

interface DirectoryGroupsProps {
  heading: string;
  listings: { id: string; name: string; lead?: string; links: PageLink[] }[];
}

export function DirectoryGroups({ heading, listings }: DirectoryGroupsProps) {
  return (
    <Section id="directory" className="grid grid-cols-1 gap-x-5 gap-y-12 md:grid-cols-2 md:gap-y-16">
      <h2 className="col-span-full text-h2">{heading}</h2>
      {/* The longest lists come first, so that neighbours are of a height. */}
      {listings
        .toSorted((a, b) => b.links.length - a.links.length)
        .map(({ id, name, lead, links }) => (
          <div key={id} id={id} className="row-span-3 grid grid-cols-1 grid-rows-subgrid gap-0">
            <h3 className="text-h3">{name}</h3>
            <p className="mt-2 mb-6">{lead}</p>
            <PageRows links={links} />
          </div>
        ))}
    </Section>
  );
}
