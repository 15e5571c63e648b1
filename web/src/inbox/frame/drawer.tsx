import * as Dialog from "@radix-ui/react-dialog";
import { X } from "lucide";
import { Button } from "~/inbox/components/buttons";
import { Modal } from "~/inbox/components/overlays";
import { Icon } from "~/ui/icon";
import { SidePanel } from "./side-panel";

export default function Drawer({ onClose }: { onClose: () => void }) {
  return (
    <Modal
      onClose={onClose}
      className="on-ink relative w-76 max-w-[85vw] justify-self-start transition-transform duration-200 starting:-translate-x-full"
    >
      <Dialog.Title className="sr-only">Menu</Dialog.Title>
      <Button
        variant="quietOnInk"
        size="square"
        aria-label="Close menu"
        onClick={onClose}
        className="absolute top-1 right-1"
      >
        <Icon node={X} size={20} />
      </Button>
      <SidePanel onNavigate={onClose} />
    </Modal>
  );
}
