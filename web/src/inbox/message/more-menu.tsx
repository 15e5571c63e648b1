import type { Message } from "@contract/message";
import { Download, Ellipsis, Eraser, UserX } from "lucide";
import type { Action } from "~/inbox/actions/actions";
import type { Erasure } from "~/inbox/actions/ask-to-erase";
import { useTeam } from "~/inbox/data/use-team";
import { downloadSender } from "~/inbox/export/download-sender";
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

function AdminItems({ message, onErase }: Pick<MoreMenuProps, "message" | "onErase">) {
  const { colleagues } = useTeam();
  return (
    <>
      <SenderRules email={message.email} />
      <MenuSeparator />
      {message.email && (
        <MenuItem icon={Download} onSelect={() => void downloadSender(message, colleagues)}>
          Download all from this address
        </MenuItem>
      )}
      <MenuItem icon={Eraser} isDangerous onSelect={() => onErase({ messages: [message] })}>
        Delete for good
      </MenuItem>
      {message.email && (
        <MenuItem icon={UserX} isDangerous onSelect={() => onErase({ senderOf: message })}>
          Erase all from this address
        </MenuItem>
      )}
    </>
  );
}

export function MoreMenu({ message, actions, onAction, onErase }: MoreMenuProps) {
  const { isAdmin } = useTeam();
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
      {isAdmin && <AdminItems message={message} onErase={onErase} />}
    </Menu>
  );
}
