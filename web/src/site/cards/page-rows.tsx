import { ArrowRight } from "lucide";
import type { PageLink } from "@compiler/assemble/links";
import { SiteLink } from "~/site/links/site-link";
import { IconWell } from "~/site/pictures/icon-well";
import { Icon } from "~/ui/icon";

export function PageRows({ links }: { links: PageLink[] }) {
  return (
    <ul className="grid divide-y divide-line overflow-hidden rounded-lg border border-line bg-white">
      {links.map(({ path, name, summary, icon }) => (
        <li key={path}>
          <SiteLink
            to={path}
            className="group flex h-full items-center gap-4 rounded-lg p-5 -outline-offset-2"
          >
            <IconWell node={icon} className="group-hover:bg-action group-hover:text-white" />
            <span className="min-w-0 flex-1 text-ui text-pretty text-muted">
              <strong className="block text-[17px] leading-snug tracking-[-0.01em] group-hover:text-action">
                {name}
              </strong>{" "}
              {summary}
            </span>
            <Icon node={ArrowRight} size={18} className="text-action" />
          </SiteLink>
        </li>
      ))}
    </ul>
  );
}
