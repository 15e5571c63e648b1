import { ActionForm } from "~/forms/action-form";
import { ColleagueOptions } from "~/inbox/components/selects";
import { useTeam } from "~/inbox/data/team";
import { Panel } from "~/ui/panel";
import { Select } from "~/ui/select";
import { LongTextField, sendersForm, topicOwnersForm, useSaveEdits } from "./forms";

export function TopicOwnersPanel() {
  const { settings, topicGroups } = useTeam();
  const save = useSaveEdits();
  const owners = new Map(settings.topicOwners?.map(({ topicId, ownerId }) => [topicId, ownerId]));
  return (
    <Panel heading="Default owners" lead="A new message on a topic is assigned to its owner.">
      <ActionForm schema={topicOwnersForm} action={save} label="Save owners">
        {() =>
          topicGroups.map(({ name: group, topics }) => (
            <details key={group} className="border-t border-line pt-3">
              <summary className="-my-3 cursor-pointer py-3 font-medium text-ink">
                {group}{" "}
                <span className="font-normal text-muted">
                  · {topics.filter(({ id }) => owners.has(id)).length} of {topics.length} have an owner
                </span>
              </summary>
              {topics.map(({ id, label }) => (
                <label key={`${id} ${owners.get(id)}`} className="mt-2 grid grid-cols-2 items-center gap-3">
                  {label}
                  <Select name={id} isCompact defaultValue={owners.get(id)}>
                    <option value="">No owner</option>
                    <ColleagueOptions />
                  </Select>
                </label>
              ))}
            </details>
          ))
        }
      </ActionForm>
    </Panel>
  );
}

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
