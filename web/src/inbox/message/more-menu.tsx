import type { Message } from "@contract/message";
import { Ellipsis, Eraser, UserX } from "lucide";
import type { Action } from "~/inbox/actions/actions";
import type { Erasure } from "~/inbox/actions/ask-to-erase";
import { Menu, MenuItem, MenuSeparator } from "~/inbox/overlays/menu";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import { SenderRules } from "./sender-rules";

interface MoreMenuProps {
  message: Message;
  actions: Action[];
  onAction: (action: Action) => void;
  onErase: (erasure: Erasure) => void;
}

export function MoreMenu({ message, actions, onAction, onErase }: MoreMenuProps) {
  const trigger = (
    <Button variant="quiet" size="compactSquare" aria-label="More actions">
      <Icon node={Ellipsis} />
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {actions.map((action) => (
        <MenuItem key={action.label} icon={action.icon} onSelect={() => onAction(action)}>
          {action.label}
        </MenuItem>
      ))}
      <SenderRules email={message.email} />
      <MenuSeparator />
      <MenuItem icon={Eraser} isDangerous onSelect={() => onErase({ messages: [message] })}>
        Delete for good
      </MenuItem>
      {message.email && (
        <MenuItem icon={UserX} isDangerous onSelect={() => onErase({ senderOf: message })}>
          Erase all from this address
        </MenuItem>
      )}
    </Menu>
  );
}
