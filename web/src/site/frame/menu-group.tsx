import { ChevronDown } from "lucide";
import { useState } from "react";
import type { NavigationGroup } from "@compiler/assemble/frame";
import { lazyModule, useLazyModule } from "~/browser/lazy";
import { Icon } from "~/ui/icon";

const dropdown = lazyModule(() => import("./menu-panel"));

interface MenuGroupProps {
  group: NavigationGroup;
  className: string;
  isCurrent: boolean;
}

/** A plain button until it is first opened, so that a page loads without the dropdown's code. */
export function MenuGroup({ group, className, isCurrent }: MenuGroupProps) {
  const [isOpen, setIsOpen] = useState(false);
  const [openedBy, setOpenedBy] = useState<"keyboard" | "pointer">();
  const Dropdown = useLazyModule(dropdown, isOpen, () => setIsOpen(false))?.Dropdown;

  function toggle(by: typeof openedBy) {
    setOpenedBy(by);
    setIsOpen(!isOpen);
  }

  const button = (
    <button
      type="button"
      aria-haspopup="menu"
      aria-expanded={isOpen}
      aria-current={isCurrent || undefined}
      className={className}
      onPointerEnter={dropdown.preload}
      onFocus={dropdown.preload}
      // Radix would open on the press, and assistive technology may send only the click.
      onPointerDown={(event) => event.preventDefault()}
      onClick={({ detail }) => toggle(detail === 0 ? "keyboard" : "pointer")}
      onKeyDown={(event) => {
        if (!["Enter", " ", "ArrowDown"].includes(event.key)) return;
        event.preventDefault();
        if (!isOpen || event.key !== "ArrowDown") toggle("keyboard");
      }}
    >
      {group.name}
      <Icon node={ChevronDown} size={14} className="transition-transform in-aria-expanded:rotate-180" />
    </button>
  );
  if (!Dropdown || !openedBy) return button;
  return (
    <Dropdown
      {...{ group, button, isOpen }}
      byKeyboard={openedBy === "keyboard"}
      onClose={() => setIsOpen(false)}
    />
  );
}
