import { ChevronDown, Menu, X } from "lucide";
import { useRef } from "react";
import { frame } from "~/wording/frame";
import type { NavigationEntry, NavigationGroup } from "@compiler/assemble/frame";
import { SiteLink } from "~/site/links/site-link";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { AccountLink } from "./account-link";
import { MenuIcon } from "./menu-icon";
import { usePagePath } from "./use-page-path";

const ROW = "flex h-13 items-center justify-between text-[18px] text-white aria-[current]:text-brand";

/** A native popover of native disclosures, so it also works before the page's script has loaded, or without it. */
export function MobileMenu({ entries }: { entries: NavigationEntry[] }) {
  const path = usePagePath();
  const popover = useRef<HTMLDivElement>(null);
  const close = () => popover.current?.hidePopover();

  return (
    <div
      className="group/menu menu-bar:hidden"
      // The page behind is covered, so focus must not arrive there unseen.
      onBlur={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget) && close()
      }
    >
      <Button
        variant="quietOnInk"
        size="square"
        className="-mr-3"
        aria-label={frame.menu}
        popoverTarget="mobile-menu"
      >
        <Icon node={Menu} size={24} className="group-has-[:popover-open]/menu:hidden" />
        <Icon node={X} size={24} className="hidden group-has-[:popover-open]/menu:block" />
      </Button>
      <div
        ref={popover}
        id="mobile-menu"
        popover="auto"
        className="on-ink top-header size-auto overscroll-contain px-gutter pb-6"
        onClick={(event) => (event.target as Element).closest("a") && close()}
      >
        <ul className="divide-y divide-ink-line">
          {entries.map((entry) => (
            <li key={entry.name}>
              {"links" in entry ? (
                <MobileGroup group={entry} />
              ) : (
                <SiteLink
                  to={entry.path}
                  aria-current={entry.path === path ? "page" : undefined}
                  className={ROW}
                >
                  {entry.name}
                </SiteLink>
              )}
            </li>
          ))}
        </ul>
        <AccountLink className="mt-3 w-full" />
      </div>
    </div>
  );
}

function MobileGroup({ group }: { group: NavigationGroup }) {
  return (
    <details name="mobile-menu" className="group">
      <summary className={`${ROW} group-open:text-brand`}>
        {group.name}
        <Icon node={ChevronDown} size={18} className="transition-transform group-open:rotate-180" />
      </summary>
      <ul className="mb-3.5 rounded-lg bg-ink-raised p-1.5 text-card">
        {group.links.map((link, index) => (
          <li key={link.path}>
            <SiteLink to={link.path} className="flex min-h-12 items-center gap-3.5 px-2.5 text-white">
              <MenuIcon strip={group.icons} index={index} className="text-[20px] text-brand" />
              {link.name}
            </SiteLink>
          </li>
        ))}
        {group.more && (
          <li>
            <SiteLink to={group.more.path} className="flex h-12 items-center pl-11 text-brand">
              {group.more.name}
            </SiteLink>
          </li>
        )}
      </ul>
    </details>
  );
}
