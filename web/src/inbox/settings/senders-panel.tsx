import { ActionForm } from "~/forms/action-form";
import { useTeam } from "~/inbox/data/use-team";
import { Panel } from "~/ui/panel";
import { LongTextField } from "./long-text-field";
import { sendersForm } from "./settings-forms";
import { useSaveEdits } from "./use-save-edits";

const LISTS = [
  { name: "blockedSenders", label: "Blocked", hint: "Their new messages go to Spam." },
  { name: "allowedSenders", label: "Always let through", hint: "The filter never holds theirs back." },
] as const;

export function SendersPanel() {
  const { settings } = useTeam();
  const save = useSaveEdits();
  return (
    <Panel
      heading="Senders"
      lead="One address or domain on each line. Where two apply, the narrower decides."
    >
      <ActionForm schema={sendersForm} action={save} label="Save senders">
        {(errors) =>
          LISTS.map(({ name, ...look }) => {
            const stored = settings[name]?.join("\n") ?? "";
            return (
              <LongTextField
                key={name + stored}
                name={name}
                defaultValue={stored}
                error={errors[name]}
                {...look}
              />
            );
          })
        }
      </ActionForm>
    </Panel>
  );
}
