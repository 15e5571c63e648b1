import * as Menu from "@radix-ui/react-dropdown-menu";
import { clsx } from "clsx";
import { useRef, type ReactElement } from "react";
import type { NavigationGroup } from "@compiler/assemble/frame";
import { ArrowLink, SiteLink } from "~/site/links";
import { MenuIcon } from "~/site/pictures";

interface DropdownProps {
  group: NavigationGroup;
  button: ReactElement;
  isOpen: boolean;
  byKeyboard: boolean;
  onClose: () => void;
}

// Not a ref on the item itself: Radix attaches those anew at every render, which would take focus back.
const focusFirstLink = (list: HTMLElement | null) => list?.querySelector("a")?.focus({ preventScroll: true });

export function Dropdown({ group, button, isOpen, byKeyboard, onClose }: DropdownProps) {
  const trigger = useRef<HTMLButtonElement>(null);
  const isWide = group.links.length > 3;

  function closeAndReturn() {
    trigger.current?.focus();
    onClose();
  }

  return (
    <Menu.Root open={isOpen} onOpenChange={onClose} modal={false}>
      <Menu.Trigger ref={trigger} asChild>
        {button}
      </Menu.Trigger>
      <Menu.Content
        loop
        sideOffset={24}
        collisionPadding={24}
        className={clsx(
          "max-h-(--radix-dropdown-menu-content-available-height) overflow-y-auto rounded-lg bg-white text-ui text-muted shadow-float outline-none [--focus:var(--color-action)]",
          isWide ? "w-190" : "w-90",
        )}
        onEscapeKeyDown={closeAndReturn}
        onKeyDown={(event) => event.key === "Tab" && closeAndReturn()}
        onInteractOutside={(event) =>
          trigger.current?.contains(event.target as Node) && event.preventDefault()
        }
        onCloseAutoFocus={(event) => event.preventDefault()}
      >
        <div
          ref={byKeyboard ? focusFirstLink : undefined}
          className={clsx("grid gap-0.5 p-3", isWide && "grid-cols-2")}
        >
          {group.links.map((link, index) => (
            <Menu.Item key={link.path} asChild onSelect={closeAndReturn}>
              <SiteLink
                to={link.path}
                className="group flex items-center gap-3.5 rounded-md p-3.5 -outline-offset-2 focus:bg-mist"
              >
                <span className="grid size-11 flex-none place-items-center rounded-md bg-tint text-action transition-colors group-focus:bg-action group-focus:text-white">
                  <MenuIcon strip={group.icons} index={index} className="text-[22px]" />
                </span>
                <span>
                  <span className="block text-card font-semibold tracking-[-0.01em] text-ink">
                    {link.name}
                  </span>{" "}
                  {link.summary}
                </span>
              </SiteLink>
            </Menu.Item>
          ))}
        </div>
        {group.more && (
          <div className="flex justify-between border-t border-line bg-mist px-6.5 py-3.75">
            {group.more.prompt}
            <Menu.Item asChild onSelect={closeAndReturn}>
              <ArrowLink to={group.more.path}>{group.more.name}</ArrowLink>
            </Menu.Item>
          </div>
        )}
      </Menu.Content>
    </Menu.Root>
  );
}
