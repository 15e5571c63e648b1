/** What an enquiry can be about. The label may be reworded at any time; the id never changes. */
export interface Topic {
  id: string;
  label: string;
}

/** The id of a topic that came as text alone. Each of the site's topics took its id from its first label so. */
export const toTopicId = (text: string) => text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, "-");

/** The ids that messages on this topic may have: a sender without the id is known by today's label. */
export const topicIdVariants = ({ id, label }: Topic) => [...new Set([id, toTopicId(label)])];

export const topicsByEveryId = (topics: Topic[]) =>
  new Map(topics.flatMap((topic) => topicIdVariants(topic).map((id) => [id, topic])));

/** By its id, its label or its first label, in any case. */
export function findTopic(topics: Topic[], name: string) {
  const wanted = toTopicId(name);
  return topics.find(({ label }) => toTopicId(label) === wanted) ?? topics.find(({ id }) => id === wanted);
}

/** A message's two topic fields, which are always set together. */
export const topicFields = (topic: string | null, topicId?: string | null) => ({
  topic,
  topicId: topic ? (topicId ?? toTopicId(topic)) : null,
});
