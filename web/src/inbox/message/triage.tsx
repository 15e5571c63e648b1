import type { Changes } from "@contract/changes";
import type { Message } from "@contract/message";
import { UserCheck } from "lucide";
import { useChange } from "~/inbox/actions/use-change";
import { useTeam } from "~/inbox/data/use-team";
import { TopicSelect } from "~/inbox/topics/topic-select";
import { FORMER_ADMIN } from "~/inbox/wording/words";
import { Field } from "~/ui/field";
import { Select } from "~/ui/select";
import { FollowUpField } from "./follow-up-field";
import { OutcomeField } from "./outcome-field";

export function Triage({ message }: { message: Message }) {
  const changeMessages = useChange();
  const { admins } = useTeam();
  const set = (changes: Changes, what: string) =>
    changeMessages([message], { changes, attempt: `change the ${what}` });

  const { ownerId } = message;
  return (
    <div className="grid grid-cols-1 gap-4 [&_label]:text-meta [&_label]:font-normal [&_label]:text-muted">
      <Field label="Topic">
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
      <FollowUpField
        day={message.followUpOn}
        onChoose={(followUpOn) => set({ followUpOn }, "follow-up date")}
      />
      <OutcomeField outcome={message.outcome} onChoose={(outcome) => set({ outcome }, "outcome")} />
    </div>
  );
}
