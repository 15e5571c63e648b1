import { Tag } from "lucide";
import type { ComponentProps } from "react";
import { findTopic, type Topic } from "@contract/topic";
import { TopicOptions } from "~/forms/topic-options";
import { useTeam } from "~/inbox/data/team";
import { NONE } from "~/inbox/search/facets";
import { CONTROL, Field, Select, type FieldLook } from "~/ui/field";

interface TopicSelectProps extends ComponentProps<"select"> {
  topic: string | null;
  noTopicLabel: string;
  /** As a filter, it can also ask for messages that have no topic. */
  offersNone?: boolean;
  onChoose: (topic: Partial<Topic>) => void;
}

export function TopicSelect({ topic, noTopicLabel, offersNone, onChoose, ...select }: TopicSelectProps) {
  const { topics, topicGroups } = useTeam();
  const listed = findTopic(topics, topic ?? "");
  // A message keeps its topic even if the site no longer lists it.
  const isUnlisted = topic && !listed && !(offersNone && topic === NONE);
  return (
    <Select
      icon={Tag}
      isCompact
      value={listed?.label ?? topic ?? ""}
      onChange={({ target }) => onChoose(findTopic(topics, target.value) ?? { label: target.value })}
      {...select}
    >
      <option value="">{noTopicLabel}</option>
      {offersNone && <option value={NONE}>No topic</option>}
      {isUnlisted && <option value={topic}>{topic}</option>}
      <TopicOptions groups={topicGroups} />
    </Select>
  );
}

export const Options = ({ labels }: { labels: Record<string, string> }) =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

type SelectFieldProps = Pick<FieldLook, "label" | "hint"> & ComponentProps<typeof Select>;

export const SelectField = ({ label, hint, ...select }: SelectFieldProps) => (
  <Field label={label} name={select.name} hint={hint}>
    {(control) => <Select {...control} {...select} />}
  </Field>
);

export function LongTextField({
  label,
  hint,
  error,
  className,
  ...input
}: FieldLook & ComponentProps<"textarea">) {
  const look = `${CONTROL} block field-sizing-content min-h-28 px-3.5 py-2.5 text-base`;
  return (
    <Field name={input.name} {...{ label, hint, error, className }}>
      {(control) => <textarea {...control} {...input} dir="auto" className={look} />}
    </Field>
  );
}
