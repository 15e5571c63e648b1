import * as Dropdown from "@radix-ui/react-dropdown-menu";
import { clsx } from "clsx";
import type { IconNode } from "lucide";
import type { ReactElement, ReactNode } from "react";
import { Icon } from "~/ui/icon";

export function Menu({ trigger, children }: { trigger: ReactElement; children: ReactNode }) {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Content
        align="end"
        sideOffset={6}
        collisionPadding={8}
        className="z-10 max-h-(--radix-dropdown-menu-content-available-height) max-w-[90vw] min-w-52 overflow-y-auto rounded-md border border-line bg-white p-1.5 text-ui text-ink shadow-lift [--focus:var(--color-action)]"
      >
        {children}
      </Dropdown.Content>
    </Dropdown.Root>
  );
}

interface MenuItemProps {
  icon: IconNode;
  isDangerous?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon, isDangerous, onSelect, children }: MenuItemProps) {
  return (
    <Dropdown.Item
      onSelect={onSelect}
      className={clsx(
        "flex h-11 cursor-pointer items-center gap-2.5 rounded-sm px-2.5 -outline-offset-2 data-highlighted:bg-mist md:h-9",
        isDangerous && "text-danger",
      )}
    >
      <Icon node={icon} className={isDangerous ? "" : "text-muted"} />
      <span className="truncate">{children}</span>
    </Dropdown.Item>
  );
}

export const MenuSeparator = () => <Dropdown.Separator className="my-1.5 border-t border-line" />;
