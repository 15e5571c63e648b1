import { useState } from "react";
import type * as z from "zod/mini";
import { pluralise } from "@contract/figures";
import { TRASH_RETENTION_DAYS as DAYS } from "@contract/limits";
import { ActionForm } from "~/forms/action-form";
import { LongTextField, Options } from "~/inbox/components/fields";
import { ConfirmDialog } from "~/inbox/components/overlays";
import { useErasureCounts } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { namesById } from "~/inbox/wording/names";
import { Select, TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { retentionForm, sendersForm, SettingCheckbox, topicOwnersForm, useSaveEdits } from "./forms";

export function TopicOwnersPanel() {
  const { settings, colleagues, topicGroups } = useTeam();
  const save = useSaveEdits();
  const owners = new Map(settings.topicOwners.map(({ topicId, ownerId }) => [topicId, ownerId]));
  return (
    <Panel heading="Default owners" lead="A new message on a topic is assigned to its owner.">
      <ActionForm schema={topicOwnersForm} action={save} label="Save owners">
        {topicGroups.map(({ name: group, topics }) => (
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
                  <Options labels={{ "": "No owner", ...namesById(colleagues) }} />
                </Select>
              </label>
            ))}
          </details>
        ))}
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
        {LISTS.map((field) => {
          const stored = settings[field.name].join("\n");
          return <LongTextField key={field.name + stored} {...field} defaultValue={stored} />;
        })}
      </ActionForm>
    </Panel>
  );
}

export function RetentionPanel() {
  const { settings } = useTeam();
  const save = useSaveEdits();
  const counts = useErasureCounts();
  const [confirmation, setConfirmation] = useState<{ losses: string[]; decide: (isYes: boolean) => void }>();

  async function confirmAndSave(chosen: z.output<typeof retentionForm>) {
    const { retentionDays: days, erasesFilteredSpam } = chosen;
    const losses: string[] = [];
    if (days && days < (settings.retentionDays ?? Infinity)) {
      losses.push(
        `${pluralise(await counts.olderThan(days), "message")} older than ${pluralise(days, "day")}`,
      );
    }
    if (erasesFilteredSpam && !settings.erasesFilteredSpam) {
      losses.push(`${pluralise(await counts.filteredBefore(DAYS), "message")} that the filter put in Spam`);
    }
    if (losses.length > 0) {
      const isConfirmed = await new Promise<boolean>((decide) => setConfirmation({ losses, decide }));
      setConfirmation(undefined);
      if (!isConfirmed) return undefined;
    }
    return save(chosen);
  }

  return (
    <Panel
      heading="Retention"
      lead={`Trash, and what someone marked as spam, is always erased after ${DAYS} days.`}
    >
      <ActionForm schema={retentionForm} action={confirmAndSave} label="Save retention">
        <TextField
          key={settings.retentionDays}
          label="Days to keep every message"
          name="retentionDays"
          inputMode="numeric"
          placeholder="For good"
          hint="Counted from the last reply or mail. Older messages are erased each night, open ones too. Leave it empty to keep them."
          defaultValue={settings.retentionDays ?? ""}
        />
        <SettingCheckbox name="erasesFilteredSpam">
          Also erase what the filter put in Spam after {DAYS} days
        </SettingCheckbox>
      </ActionForm>
      {confirmation && (
        <ConfirmDialog
          title="Erase old messages?"
          confirmLabel="Save and erase"
          onConfirm={() => confirmation.decide(true)}
          onCancel={() => confirmation.decide(false)}
        >
          <p>
            Tonight this would erase {confirmation.losses.join(", and ")}. More follow each night. This cannot
            be undone.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
