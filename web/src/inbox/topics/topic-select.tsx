import { findTopic, type Topic } from "@contract/topic";
import { Tag } from "lucide";
import type { ComponentProps } from "react";
import { TopicOptions } from "~/forms/topic-options";
import { useTeam } from "~/inbox/data/use-team";
import { Select } from "~/ui/select";

interface TopicSelectProps extends ComponentProps<"select"> {
  topic: string | null;
  noTopicLabel: string;
  onChoose: (topic: Partial<Topic>) => void;
}

export function TopicSelect({ topic, noTopicLabel, onChoose, ...select }: TopicSelectProps) {
  const { topicGroups } = useTeam();
  const topics = topicGroups.flatMap((group) => group.topics);
  const listed = findTopic(topics, topic ?? "");
  // A message keeps its topic when that page leaves the site.
  const isUnlisted = topic && !listed;
  return (
    <Select
      icon={Tag}
      isCompact
      value={listed?.label ?? topic ?? ""}
      onChange={({ target }) => onChoose(findTopic(topics, target.value) ?? { label: target.value })}
      {...select}
    >
      <option value="">{noTopicLabel}</option>
      {isUnlisted && <option value={topic}>{topic}</option>}
      <TopicOptions groups={topicGroups} />
    </Select>
  );
}
