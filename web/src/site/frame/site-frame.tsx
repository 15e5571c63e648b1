import type { ReactNode } from "react";
import { frame } from "~/wording/frame";
import type { Frame } from "@compiler/assemble/frame";
import { buttonClass } from "~/ui/button";
import { Footer } from "./footer";
import { Header } from "./header";
import { useFocusOnNavigation } from "./use-focus-on-navigation";

export function SiteFrame({ entries, footer, children }: Frame & { children: ReactNode }) {
  const main = useFocusOnNavigation();
  return (
    <div data-site className="flex min-h-dvh flex-col">
      <a
        href="#content"
        className={buttonClass({
          variant: "primaryOnInk",
          className: "fixed top-3 left-3 z-50 outline-white not-focus:-translate-y-20",
        })}
        onClick={(event) => {
          // A new history entry would cost the visitor a press of Back.
          event.preventDefault();
          main.current?.focus();
        }}
      >
        {frame.skip}
      </a>
      <Header entries={entries} />
      <main ref={main} id="content" tabIndex={-1} className="flex-1 outline-none">
        {children}
      </main>
      <Footer {...footer} />
    </div>
  );
}
