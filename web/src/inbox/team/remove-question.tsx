import { pluralise } from "@contract/figures";
import type { User } from "@contract/user";
import { isUnfinished } from "@contract/workflow";
import { useState } from "react";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { useRows } from "~/inbox/data/use-rows";
import { useTeam } from "~/inbox/data/use-team";
import { Question } from "~/inbox/overlays/question";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import { Field } from "~/ui/field";
import { Select } from "~/ui/select";

export function RemoveQuestion({ member, onClose }: { member: User; onClose: () => void }) {
  const [{ colleagues, user }, { rows, isComplete }] = [useTeam(), useRows()];
  const [handTo, setHandTo] = useState(user.id);
  const [isWorking, setIsWorking] = useState(false);
  const unfinished = rows.filter((row) => row.ownerId === member.id && isUnfinished(row)).length;

  async function remove() {
    setIsWorking(true);
    const call = { id: member.id, query: handTo ? { handTo } : undefined, timeoutMs: LONG_TIMEOUT_MS };
    try {
      const { handedOn } = (await withRetries(() => api("DELETE /team/:id", call))).data;
      const detail =
        handedOn > 0
          ? `${pluralise(handedOn, "message")} ${handTo ? "handed on" : "left without an owner"}.`
          : undefined;
      showToast("success", { text: `${member.name} removed`, detail });
      onClose();
    } catch (error) {
      setIsWorking(false);
      reportFailure("Failed to finish the removal. Try again.", error);
    }
  }

  return (
    <Question
      title={`Remove ${member.name}?`}
      confirmLabel="Remove"
      isWorking={isWorking}
      onConfirm={() => void remove()}
      onCancel={onClose}
    >
      <p>They are signed out at once, on every device. Their notes and replies stay.</p>
      <Field
        label="Hand their work on to"
        hint={`${isComplete && unfinished > 0 ? pluralise(unfinished, "open message or follow-up", "open messages or follow-ups") : "Any open message or follow-up"}, and any topic that they own.`}
      >
        {(control) => (
          <Select {...control} isCompact value={handTo} onChange={({ target }) => setHandTo(target.value)}>
            {colleagues
              .filter(({ id }) => id !== member.id)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            <option value="">No owner</option>
          </Select>
        )}
      </Field>
    </Question>
  );
}
