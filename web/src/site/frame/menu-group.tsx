import { ChevronDown } from "lucide";
import { useRef, useState } from "react";
import type { NavigationGroup } from "@compiler/assemble/frame";
import { lazyPart } from "~/site/loading/lazy-part";
import { Icon } from "~/ui/icon";

const { Part: MenuPanel, intentHandlers, demand } = lazyPart(() => import("./menu-panel"));

interface MenuGroupProps {
  group: NavigationGroup;
  className: string;
  isCurrent: boolean;
  isOpen: boolean;
  onOpen: () => void;
  onClose: () => void;
}

/** The button stays outside Radix, so it works before the panel's code arrives and keeps focus when it does. */
export function MenuGroup({ group, className, isCurrent, isOpen, onOpen, onClose }: MenuGroupProps) {
  const button = useRef<HTMLButtonElement>(null);
  const [byKeyboard, setByKeyboard] = useState(false);

  function open({ withKeyboard }: { withKeyboard: boolean }) {
    setByKeyboard(withKeyboard);
    onOpen();
    void demand().then((hasCome) => hasCome || onClose());
  }

  return (
    <>
      <button
        ref={button}
        type="button"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        aria-current={isCurrent || undefined}
        className={className}
        {...intentHandlers}
        onClick={(event) => (isOpen ? onClose() : open({ withKeyboard: event.detail === 0 }))}
        onKeyDown={(event) => {
          if (event.key !== "ArrowDown") return;
          event.preventDefault();
          open({ withKeyboard: true });
        }}
      >
        {group.name}
        <Icon node={ChevronDown} size={14} className="transition-transform in-aria-expanded:rotate-180" />
      </button>
      <MenuPanel group={group} button={button} isOpen={isOpen} byKeyboard={byKeyboard} onClose={onClose} />
    </>
  );
}
