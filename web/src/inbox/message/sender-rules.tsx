import { Ban, ShieldCheck } from "lucide";
import { senderRuleSchema } from "@contract/settings";
import { useTeam } from "~/inbox/data/use-team";
import { MenuItem } from "~/inbox/overlays/menu";
import { reportFailure, showToast } from "~/inbox/toasts/toast";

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
export function SenderRules({ email }: { email: string }) {
  const { settings, listSender } = useTeam();
  const rule = senderRuleSchema.safeParse(email).data;
  if (!rule) return null;

  return LISTS.map(({ list, icon, add, remove, effect }) => {
    const isListed = settings[list]?.includes(rule);
    const text = isListed ? `${rule} is off the list` : `New messages from ${rule} will ${effect}`;
    const toggle = () =>
      listSender(rule, isListed ? undefined : list).then(
        () => showToast("success", { text }),
        (error: unknown) => reportFailure("Failed to change the list of senders.", error),
      );
    return (
      <MenuItem key={list} icon={icon} onSelect={() => void toggle()}>
        {isListed ? remove : add}
      </MenuItem>
    );
  });
}
