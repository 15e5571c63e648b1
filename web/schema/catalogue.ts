import type { IconNode } from "lucide";
import { MAX_LENGTH } from "../../functions/src/contract/limits";
import { icon } from "./artwork";
import { group, line, order, references } from "./fields";
import { address, basics, closing, facts, hero, path, reasons } from "./sections";

/** What a service or a course begins with. */
export const opening = (defaultIcon: IconNode) => ({
  order,
  ...basics,
  icon: icon(defaultIcon),
  hero: group("Hero", "The top of the page.", {
    ...hero,
    action: line("Button", "It leads to the contact form, with this page as the topic.", 40).optional(),
  }),
  facts,
});

export const topicId = (hint: string) => line("Topic id", hint, MAX_LENGTH.topic);

/** What a service or a course ends with. */
export const ending = {
  reasons,
  related: references("Related services", "Three fit best.", "services"),
  closing,
  topic: line(
    "Topic",
    "A short name, for the contact form and the inbox. Left empty, the name is used.",
    MAX_LENGTH.topic,
  ).optional(),
  topicId: topicId(
    "Leave it empty: enquiries are filed under the name of this page's file. If you rename the file, put its old name here.",
  ).optional(),
  ...address,
  shortPath: path("Short address", "An easier address that leads here. The footer uses it."),
};
