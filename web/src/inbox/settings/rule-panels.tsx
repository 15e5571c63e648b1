import { useState } from "react";
import type * as z from "zod/mini";
import { pluralise } from "@contract/figures";
import { TRASH_RETENTION_DAYS as DAYS } from "@contract/limits";
import { ActionForm } from "~/forms/action-form";
import { LongTextField, Options } from "~/inbox/components/fields";
import { ConfirmDialog } from "~/inbox/components/overlays";
import { useErasureCounts } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { colleagueName, namesById } from "~/inbox/wording/names";
import { Checkbox } from "~/ui/checkbox";
import { Select, TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { useEdits } from "./edits";
import { retentionForm, sendersForm, spamPhrasesForm, topicOwnersForm } from "./forms";

export function TopicOwnersPanel() {
  const { settings, colleagues, topicGroups } = useTeam();
  const owners = Object.fromEntries(settings.topicOwners.map(({ topicId, ownerId }) => [topicId, ownerId]));
  const { field, note, editedNames, commit } = useEdits(owners);

  function save(chosen: Record<string, string>) {
    const merged = { ...owners, ...Object.fromEntries(editedNames.map((id) => [id, chosen[id]])) };
    return commit({
      topicOwners: Object.entries(merged).flatMap(([topicId, ownerId]) =>
        ownerId ? { topicId, ownerId } : [],
      ),
    });
  }

  const getChoices = (chosenId: string) => ({
    "": "No owner",
    ...namesById(colleagues),
    ...(chosenId && { [chosenId]: colleagueName(colleagues, chosenId) }),
  });
  return (
    <Panel heading="Default owners" lead="A new message on a topic is assigned to its owner.">
      <ActionForm schema={topicOwnersForm} action={save} label="Save owners">
        {topicGroups.map(({ name: group, topics }) => (
          <details key={group} className="border-t border-line pt-3">
            <summary className="-my-3 cursor-pointer py-3 font-medium text-ink">
              {group}{" "}
              <span className="font-normal text-muted">
                · {topics.filter(({ id }) => owners[id]).length} of {topics.length} have an owner
              </span>
            </summary>
            {topics.map(({ id, label }) => (
              <div key={id}>
                <label className="mt-2 grid grid-cols-2 items-center gap-3">
                  {label}
                  <Select isCompact {...field(id)}>
                    <Options labels={getChoices(field(id).value)} />
                  </Select>
                </label>
                {note(id, (ownerId) => (ownerId ? colleagueName(colleagues, ownerId) : "no owner"))}
              </div>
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
  const { field, note, save } = useEdits(
    Object.fromEntries(LISTS.map(({ name }) => [name, settings[name].join("\n")])),
  );
  return (
    <Panel
      heading="Senders"
      lead="One address or domain on each line. Where two apply, the narrower decides."
    >
      <ActionForm schema={sendersForm} action={save} label="Save senders">
        {LISTS.map(({ name, ...look }) => (
          <div key={name}>
            <LongTextField {...look} {...field(name)} />
            {note(name)}
          </div>
        ))}
      </ActionForm>
    </Panel>
  );
}

export function SpamPhrasesPanel() {
  const { field, note, save } = useEdits({ spamPhrases: useTeam().settings.spamPhrases.join("\n") });
  return (
    <Panel
      heading="Spam phrases"
      lead="A new message with one of these goes to Spam, unless you have written to its sender or let them through."
    >
      <ActionForm schema={spamPhrasesForm} action={save} label="Save phrases">
        <div>
          <LongTextField
            label="One phrase on each line"
            hint="Case, accents and spacing do not matter. A single word counts only beside other signs of spam."
            {...field("spamPhrases")}
          />
          {note("spamPhrases")}
        </div>
      </ActionForm>
    </Panel>
  );
}

export function RetentionPanel() {
  const { settings } = useTeam();
  const { field, checkbox, note, save } = useEdits({
    retentionDays: String(settings.retentionDays ?? ""),
    erasesFilteredSpam: String(settings.erasesFilteredSpam),
  });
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
        <div>
          <TextField
            label="Days to keep every message"
            inputMode="numeric"
            placeholder="For good"
            hint="Counted from the last reply or mail. Older messages are erased each night, open ones too. Leave it empty to keep them."
            {...field("retentionDays")}
          />
          {note("retentionDays", (days) => (days ? `${days} days` : "keep them for good"))}
        </div>
        <Checkbox {...checkbox("erasesFilteredSpam")}>
          Also erase what the filter put in Spam after {DAYS} days
        </Checkbox>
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
