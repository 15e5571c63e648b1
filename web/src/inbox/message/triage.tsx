import { UserCheck } from "lucide";
import type { Message, Outcome } from "@contract/message";
import type { Changes } from "@contract/workflow";
import { useChange } from "~/inbox/actions/use-change";
import { useTeam } from "~/inbox/data/use-team";
import { TopicSelect } from "~/inbox/topics/topic-select";
import { OUTCOME_NAMES } from "~/inbox/wording/outcomes";
import { FORMER_COLLEAGUE } from "~/inbox/wording/words";
import { Field } from "~/ui/field";
import { Select } from "~/ui/select";
import { FollowUpField } from "./follow-up-field";
import { OutcomeField } from "./outcome-field";

const hasDetail = (outcome: Outcome | null) =>
  (outcome?.kind === "won" && typeof outcome.value === "number") ||
  (outcome?.kind === "lost" && Boolean(outcome.reason));

export function Triage({ message }: { message: Message }) {
  const changeMessages = useChange();
  const { colleagues } = useTeam();
  const set = (changes: Changes, what: string, done?: string) =>
    changeMessages([message], { changes, attempt: `change the ${what}`, done });

  // One click can drop a value or a reason, so that click gets an Undo.
  function setOutcome(outcome: Outcome | null) {
    const dropsDetail = hasDetail(message.outcome) && outcome?.kind !== message.outcome?.kind;
    const done = outcome ? `marked ${OUTCOME_NAMES[outcome.kind]}` : "left without an outcome";
    set({ outcome }, "outcome", dropsDetail ? done : undefined);
  }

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
            {ownerId && !colleagues.some(({ id }) => id === ownerId) && (
              <option value={ownerId} disabled>
                {FORMER_COLLEAGUE}
              </option>
            )}
            {colleagues.map(({ id, name }) => (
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
      <OutcomeField outcome={message.outcome} onChoose={setOutcome} />
    </div>
  );
}
