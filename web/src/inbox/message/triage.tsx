import type { Changes } from "@contract/changes";
import type { Message } from "@contract/message";
import { UserCheck } from "lucide";
import { useState } from "react";
import { useChange } from "~/inbox/actions/use-change";
import { useTeam } from "~/inbox/data/use-team";
import { TopicSelect } from "~/inbox/topics/topic-select";
import { FORMER_ADMIN } from "~/inbox/wording/words";
import { Field } from "~/ui/field";
import { COMPACT_CONTROL, Select } from "~/ui/select";

export function Triage({ message }: { message: Message }) {
  const changeMessages = useChange();
  const { admins } = useTeam();
  const set = (changes: Changes, what: string) =>
    changeMessages([message], { changes, attempt: `change the ${what}` });

  // While a year is being typed the field passes through dates such as 0002, which are not to be stored.
  const [unfinishedDay, setUnfinishedDay] = useState<string>();
  function chooseDay({ value, validity }: HTMLInputElement) {
    setUnfinishedDay(validity.valid ? undefined : value);
    if (validity.valid) set({ followUpOn: value || null }, "follow-up date");
  }
  function leaveDay(input: HTMLInputElement) {
    // Emptying the last of its parts raises no change event.
    if (unfinishedDay !== undefined) chooseDay(input);
    setUnfinishedDay(undefined);
  }

  const { ownerId } = message;
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-3 [&_label]:text-meta [&_label]:font-normal [&_label]:text-muted">
      <Field label="Topic" className="max-md:col-span-2">
        {(control) => (
          <TopicSelect
            {...control}
            topic={message.topic}
            noTopicLabel="No topic"
            onChoose={({ id, label }) => set({ topic: label || null, topicId: id }, "topic")}
          />
        )}
      </Field>
      <Field label="Owner">
        {(control) => (
          <Select
            {...control}
            icon={UserCheck}
            isCompact
            value={ownerId ?? ""}
            onChange={({ target }) => set({ ownerId: target.value || null }, "owner")}
          >
            <option value="">No owner</option>
            {ownerId && !admins.some(({ id }) => id === ownerId) && (
              <option value={ownerId} disabled>
                {FORMER_ADMIN}
              </option>
            )}
            {admins.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </Field>
      <Field label="Follow up">
        {(control) => (
          <input
            {...control}
            type="date"
            min="2000-01-01"
            max="2999-12-31"
            value={unfinishedDay ?? message.followUpOn ?? ""}
            onChange={({ target }) => chooseDay(target)}
            onBlur={({ target }) => leaveDay(target)}
            className={`${COMPACT_CONTROL} px-3`}
          />
        )}
      </Field>
    </div>
  );
}
