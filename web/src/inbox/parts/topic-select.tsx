import { Tag } from "lucide";
import type { ComponentProps } from "react";
import { useInbox } from "~/inbox/data/inbox-context";
import { Select } from "~/ui/select";
import { TopicOptions } from "~/ui/topic-options";

interface TopicSelectProps extends ComponentProps<"select"> {
  topic: string | null;
  noTopicLabel: string;
  onChoose: (topic: string | null) => void;
}

export function TopicSelect({ topic, noTopicLabel, onChoose, ...select }: TopicSelectProps) {
  const { topicGroups } = useInbox();
  // A message keeps its topic when that page is renamed or leaves the site.
  const isUnlisted = topic && !topicGroups.some(({ topics }) => topics.includes(topic));
  return (
    <Select
      icon={Tag}
      isCompact
      value={topic ?? ""}
      onChange={({ target }) => onChoose(target.value || null)}
      {...select}
    >
      <option value="">{noTopicLabel}</option>
      {isUnlisted && <option value={topic}>{topic}</option>}
      <TopicOptions groups={topicGroups} />
    </Select>
  );
}
