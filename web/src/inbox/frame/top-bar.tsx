import type { User } from "@contract/user";
import { Menu } from "lucide";
import { useState } from "react";
import { Avatar } from "~/inbox/chips/avatar";
import { deferred } from "~/inbox/loading/deferred";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Logo } from "~/ui/logo";

const Drawer = deferred(() => import("./drawer"));

/** On small screens the side panel is a drawer behind this bar. */
export function TopBar({ user }: { user: User }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <header className="on-ink sticky top-0 z-20 flex h-14 items-center gap-1 pr-4 pl-1 lg:hidden">
      <Button
        variant="quietOnInk"
        size="square"
        aria-label="Open menu"
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        <Icon node={Menu} size={22} />
      </Button>
      <Logo />
      <Avatar person={user} className="ml-auto size-7 bg-ink-active text-white" />
      {isOpen && <Drawer user={user} onClose={() => setIsOpen(false)} />}
    </header>
  );
}
