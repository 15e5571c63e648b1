import type { Topic } from "@contract/topic";
import { catalogue } from "./catalogue";
import { groups } from "./groups";

/** What an enquiry can be about: one topic for each page of the catalogue. */
export const topicGroups = Object.entries(groups).map(([group, { name }]) => ({
  name,
  isTraining: group === "training",
  topics: catalogue
    .filter((page) => page.group === group)
    .map((page): Topic => ({ id: page.topicId, label: page.topic })),
}));

export type TopicGroup = (typeof topicGroups)[number];
