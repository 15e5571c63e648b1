import { ArrowUpRight } from "lucide";
import { otherWays } from "~/content/pages/contact";
import { ExternalLink } from "~/site/links/external-link";
import { SiteLink } from "~/site/links/site-link";
import { IconWell } from "~/site/pictures/icon-well";
import { Icon } from "~/ui/icon";

export function OtherWays() {
  return (
    <section>
      <h2 className="text-h4">{otherWays.heading}</h2>
      <ul className="mt-4">
        {otherWays.items.map(({ icon, to, name, note }) => {
          const link = {
            className: "group flex items-center gap-4 border-t border-line-strong py-4.25 text-ui/[1.4]",
            children: (
              <>
                <IconWell node={icon} />
                <span className="mr-auto min-w-0 wrap-anywhere">
                  <span className="link block text-[17px] group-hover:underline">{name}</span> {note}
                </span>
                <Icon node={ArrowUpRight} size={18} className="text-action max-[23rem]:hidden" />
              </>
            ),
          };
          return (
            <li key={to}>
              {to.startsWith("https:") ? (
                <ExternalLink href={to} {...link} />
              ) : (
                <SiteLink to={to} {...link} />
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
