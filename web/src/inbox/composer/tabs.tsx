import { Lock, Reply } from "lucide";
import type { KeyboardEvent } from "react";
import { Icon } from "~/ui/icon";

const TABS = [
  { tab: "reply", label: "Reply", icon: Reply },
  { tab: "note", label: "Note", icon: Lock },
] as const;

export type Tab = (typeof TABS)[number]["tab"];

interface TabsProps {
  chosen: Tab;
  panelId: string;
  /** An arrow key leaves the focus on the tabs, and a press takes it to the text. */
  onChoose: (tab: Tab, how: "arrow" | "press") => void;
}

export function Tabs({ chosen, panelId, onChoose }: TabsProps) {
  function switchOnArrow({ key, currentTarget }: KeyboardEvent<HTMLElement>) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    currentTarget.parentElement?.querySelector<HTMLElement>("[aria-selected=false]")?.focus();
    onChoose(chosen === "reply" ? "note" : "reply", "arrow");
  }

  return (
    <div
      role="tablist"
      aria-label="Reply or note"
      className="flex flex-none gap-6 border-line max-md:border-b max-md:px-5 md:gap-5"
    >
      {TABS.map(({ tab, label, icon }) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === chosen}
          aria-controls={panelId}
          tabIndex={tab === chosen ? 0 : -1}
          onClick={() => onChoose(tab, "press")}
          onKeyDown={switchOnArrow}
          className="-mb-px flex h-11 items-center gap-1.5 border-y-2 border-transparent font-medium text-muted -outline-offset-2 aria-selected:border-b-action aria-selected:text-ink md:h-9.5"
        >
          <Icon node={icon} size={14} />
          {label}
        </button>
      ))}
    </div>
  );
}
