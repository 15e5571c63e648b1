import { Tag } from "lucide";
import type { ComponentProps } from "react";
import { findTopic, type Topic } from "@contract/topic";
import { TopicOptions } from "~/forms/topic-options";
import { useTeam } from "~/inbox/data/team";
import { NONE } from "~/inbox/search/facets";
import { Select } from "~/ui/select";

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

export const ColleagueOptions = ({ except }: { except?: string }) =>
  useTeam()
    .colleagues.filter(({ id }) => id !== except)
    .map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ));
