import type { NavigationEntry } from "@compiler/assemble/frame";
import { SiteLink } from "~/site/links/site-link";
import { AccountLink } from "./account-link";
import { MenuGroup } from "./menu-group";
import { usePagePath } from "./use-page-path";

const ITEM =
  "flex h-9.5 items-center gap-1.25 rounded-md px-3.25 whitespace-nowrap transition-colors after:absolute after:inset-x-3.25 after:-bottom-4.25 after:h-0.5 hover:text-white aria-expanded:bg-ink-active aria-expanded:text-white aria-[current]:text-white aria-[current]:after:bg-brand";

export function MenuBar({ entries }: { entries: NavigationEntry[] }) {
  const path = usePagePath();
  return (
    <ul className="hidden items-center gap-0.5 text-card menu-bar:flex">
      {entries.map((entry) => (
        <li key={entry.name} className="relative">
          {"links" in entry ? (
            <MenuGroup
              group={entry}
              className={ITEM}
              isCurrent={entry.links.some((link) => link.path === path)}
            />
          ) : (
            <SiteLink
              to={entry.path}
              aria-current={entry.path === path ? "page" : path.startsWith(`${entry.path}/`) || undefined}
              className={ITEM}
            >
              {entry.name}
            </SiteLink>
          )}
        </li>
      ))}
      <li className="ml-3.5">
        <AccountLink size="compact" />
      </li>
    </ul>
  );
}
