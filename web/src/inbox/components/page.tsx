import { WifiOff } from "lucide";
import type { ReactNode } from "react";
import { formatNumber } from "@contract/figures";
import { company } from "~/company/company";
import { useConnection } from "~/inbox/data/connection";
import { useCounts } from "~/inbox/data/lists";
import { Icon } from "~/ui/icon";

function ConnectionStatus() {
  const { isLive } = useConnection();
  if (isLive === undefined) return null;
  return (
    <p role="status" className="mr-1.5 flex items-center gap-2.25 md:mr-3">
      {isLive ? (
        <>
          <span className="link-light" />
          Live
        </>
      ) : (
        <span className="flex items-center gap-1.5 rounded-full bg-warn-surface px-2.5 py-1 font-medium text-warn">
          <Icon node={WifiOff} />
          Offline
        </span>
      )}
    </p>
  );
}

interface PageProps {
  title: string;
  badge?: ReactNode;
  tools?: ReactNode;
  /** These wrap to their own line on a narrow screen. */
  wideTools?: ReactNode;
  children: ReactNode;
}

export const focusPageTitle = () => document.querySelector("h1")?.focus({ preventScroll: true });

/** The title row of every dashboard page, and the tab's title. */
export function Page({ title, badge, tools, wideTools, children }: PageProps) {
  const unread = useCounts().inbox;
  return (
    <>
      <title>{`${unread ? `(${formatNumber(unread)}) ` : ""}${title} | ${company.name}`}</title>
      <div className="flex min-h-11 flex-wrap items-center gap-x-3 gap-y-2 md:min-h-9.5">
        <h1 tabIndex={-1} className="text-h3/none font-semibold">
          {title}
        </h1>
        {badge}
        <div className="ml-auto flex max-w-full items-center gap-2">
          <ConnectionStatus />
          {tools}
        </div>
        {wideTools}
      </div>
      {children}
    </>
  );
}
