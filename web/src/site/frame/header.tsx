import { useIsScrolled } from "~/browser/use-is-scrolled";
import { frame } from "~/wording/frame";
import type { NavigationEntry } from "@compiler/assemble/frame";
import { paths } from "~/routing/paths";
import { SiteLink } from "~/site/links/site-link";
import { Logo } from "~/ui/logo";
import { MenuBar } from "./menu-bar";
import { MobileMenu } from "./mobile-menu";

export function Header({ entries }: { entries: NavigationEntry[] }) {
  const isScrolled = useIsScrolled();
  return (
    <header
      data-scrolled={isScrolled || undefined}
      className="on-ink sticky top-0 z-30 h-header flex-none border-b border-ink-line transition-colors data-scrolled:bg-ink/88 data-scrolled:backdrop-blur-md"
    >
      <nav aria-label={frame.navigation} className="wrap flex h-full items-center justify-between">
        <SiteLink to={paths.home} className="flex rounded-sm">
          <Logo />
        </SiteLink>
        <MenuBar entries={entries} />
        <MobileMenu entries={entries} />
      </nav>
    </header>
  );
}
