import { Ban, Download, Ellipsis, Eraser, ShieldCheck, UserX } from "lucide";
import type { Message } from "@contract/message";
import { senderRuleSchema } from "@contract/settings";
import type { User } from "@contract/user";
import { download } from "~/browser/window";
import type { Action } from "~/inbox/actions/changes";
import { openEraseDialog } from "~/inbox/actions/erase";
import { IconButton } from "~/inbox/components/buttons";
import { Menu, MenuItem, MenuSeparator } from "~/inbox/components/overlays";
import { reportFailure, showSuccess, showToast } from "~/inbox/components/toasts";
import { useSetSenderList, useTeam } from "~/inbox/data/team";

async function downloadSender({ email, reference }: Message, colleagues: User[]) {
  showSuccess("Gathering their data...");
  try {
    const { senderArchive } = await import("../export/sender-archive");
    download(`personal-data-${reference}.zip`, await senderArchive(email, colleagues));
    showSuccess("Their data is downloaded", "It includes the team's notes. Read it before you pass it on.");
  } catch (error) {
    showToast("success", undefined);
    reportFailure("Failed to download everything.", error);
  }
}

const LISTS = [
  {
    list: "blockedSenders",
    icon: Ban,
    add: "Block this address",
    remove: "Unblock this address",
    effect: "go to Spam",
  },
  {
    list: "allowedSenders",
    icon: ShieldCheck,
    add: "Always let this address through",
    remove: "Stop letting this address through",
    effect: "be let through",
  },
] as const;

/** The menu's items that put an address on either list, or take it off. */
function SenderRules({ email }: { email: string }) {
  const { settings } = useTeam();
  const setSenderList = useSetSenderList();
  const rule = senderRuleSchema.safeParse(email).data;
  if (!rule) return null;

  return LISTS.map(({ list, icon, add, remove, effect }) => {
    const isListed = settings[list].includes(rule);
    const text = isListed ? `${rule} is off the list` : `New messages from ${rule} will ${effect}`;
    const toggle = () =>
      setSenderList(rule, isListed ? undefined : list).then(
        () => showSuccess(text),
        (error: unknown) => reportFailure("Failed to change the list of senders.", error),
      );
    return <MenuItem key={list} icon={icon} onSelect={() => void toggle()} label={isListed ? remove : add} />;
  });
}

interface MoreMenuProps {
  message: Message;
  actions: Action[];
  onAction: (action: Action) => void;
  onErased: () => void;
}

function AdminItems({ message, onErased }: Pick<MoreMenuProps, "message" | "onErased">) {
  const { colleagues } = useTeam();
  return (
    <>
      <SenderRules email={message.email} />
      <MenuSeparator />
      {message.email && (
        <MenuItem
          icon={Download}
          onSelect={() => void downloadSender(message, colleagues)}
          label="Download all from this address"
        />
      )}
      <MenuItem
        icon={Eraser}
        isDangerous
        onSelect={() => openEraseDialog({ messages: [message], onErased })}
        label="Delete for good"
      />
      {message.email && (
        <MenuItem
          icon={UserX}
          isDangerous
          onSelect={() => openEraseDialog({ sender: message, onErased })}
          label="Erase all from this address"
        />
      )}
    </>
  );
}

export function MoreMenu({ message, actions, onAction, onErased }: MoreMenuProps) {
  const { isAdmin } = useTeam();

  return (
    <Menu trigger={<IconButton icon={Ellipsis} label="More actions" />}>
      {actions.map((action) => (
        <MenuItem
          key={action.label}
          icon={action.icon}
          onSelect={() => onAction(action)}
          label={action.label}
        />
      ))}
      {isAdmin && <AdminItems message={message} onErased={onErased} />}
    </Menu>
  );
}
