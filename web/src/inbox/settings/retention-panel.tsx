import { useState } from "react";
import type * as z from "zod/mini";
import { pluralise } from "@contract/figures";
import { TRASH_RETENTION_DAYS as DAYS } from "@contract/limits";
import { ActionForm } from "~/forms/action-form";
import { ConfirmDialog } from "~/inbox/components/dialogs";
import { useErasureCounts } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { retentionForm, SettingCheckbox, useSaveEdits } from "./forms";

export function RetentionPanel() {
  const { settings } = useTeam();
  const save = useSaveEdits();
  const counts = useErasureCounts();
  const [confirmation, setConfirmation] = useState<{
    losses: string[];
    decide: (isConfirmed: boolean) => void;
  }>();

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
        {(errors) => (
          <>
            <TextField
              key={settings.retentionDays}
              label="Days to keep every message"
              name="retentionDays"
              inputMode="numeric"
              placeholder="For good"
              hint="Counted from the last reply or mail. Older messages are erased each night, open ones too. Leave it empty to keep them."
              defaultValue={settings.retentionDays ?? ""}
              error={errors.retentionDays}
            />
            <SettingCheckbox name="erasesFilteredSpam">
              Also erase what the filter put in Spam after {DAYS} days
            </SettingCheckbox>
          </>
        )}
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
