import { ChevronDown } from "lucide";
import { lazy, Suspense, useRef, useState } from "react";
import type { NavigationGroup } from "~/content/navigation";
import { useIntent } from "~/site/loading/use-intent";
import { Icon } from "~/ui/icon";

const MenuPanel = lazy(() => import("./menu-panel"));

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
  const { isWanted, want, intentHandlers } = useIntent();
  const [byKeyboard, setByKeyboard] = useState(false);

  function open({ withKeyboard }: { withKeyboard: boolean }) {
    want();
    setByKeyboard(withKeyboard);
    onOpen();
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
      {isWanted && (
        <Suspense>
          <MenuPanel
            group={group}
            button={button}
            isOpen={isOpen}
            byKeyboard={byKeyboard}
            onClose={onClose}
          />
        </Suspense>
      )}
    </>
  );
}
