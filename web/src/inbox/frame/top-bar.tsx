import type { User } from "@contract/user";
import * as Dialog from "@radix-ui/react-dialog";
import { Menu, X } from "lucide";
import { useState } from "react";
import { Avatar } from "~/inbox/chips/avatar";
import { Modal } from "~/inbox/overlays/modal";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { Logo } from "~/ui/logo";
import { SidePanel } from "./side-panel";

/** On small screens the side panel is a drawer behind this bar. */
export function TopBar({ user }: { user: User }) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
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
      {isOpen && (
        <Modal
          onClose={close}
          className="on-ink relative w-76 max-w-[85vw] justify-self-start transition-transform duration-200 starting:-translate-x-full"
        >
          <Dialog.Title className="sr-only">Menu</Dialog.Title>
          <Button
            variant="quietOnInk"
            size="square"
            aria-label="Close menu"
            onClick={close}
            className="absolute top-1 right-1"
          >
            <Icon node={X} size={20} />
          </Button>
          <SidePanel user={user} onNavigate={close} />
        </Modal>
      )}
    </header>
  );
}
