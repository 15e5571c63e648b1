import type { Row } from "@contract/row";
import { toTopicId, topicsByEveryId, type Topic } from "@contract/topic";
import type { User } from "@contract/user";
import { NONE, type Facets } from "~/inbox/facets/facets";
import { sourceOf } from "~/inbox/facets/source";
import { colleagueName, pageNameOf } from "~/inbox/wording/words";

/** What narrows the inbox to the messages behind a figure. */
export type Narrowing = Facets & { topic?: string };

export interface Group {
  label: string;
  /** A campaign's name. */
  detail?: string;
  narrowing: Narrowing;
  /** For the messages that have none. It stands last. */
  isNone?: boolean;
}

/** A way to part the enquiries: the key of a row's group, and that group given its first row. */
export interface Breakdown {
  keyOf: (row: Row) => string | null;
  groupOf: (row: Row) => Group;
}

export interface Names {
  topics: Topic[];
  colleagues: User[];
  pageNames: Record<string, string>;
}

export function breakdownsFor({ topics, colleagues, pageNames }: Names) {
  const listed = topicsByEveryId(topics);
  return {
    topics: {
      keyOf: ({ topicId }) => topicId && (listed.get(topicId)?.id ?? topicId),
      groupOf({ topic, topicId }) {
        if (!topicId) return { label: "No topic", narrowing: { topic: NONE }, isNone: true };
        const label = listed.get(topicId)?.label ?? topic ?? topicId;
        const isFoundByLabel = listed.has(topicId) || toTopicId(label) === topicId;
        return { label, narrowing: { topic: isFoundByLabel ? label : topicId } };
      },
    },
    sources: {
      keyOf: (row) => `${sourceOf(row)}\n${row.utmCampaign ?? ""}`,
      groupOf(row) {
        const [source, campaign] = [sourceOf(row), row.utmCampaign || undefined];
        return { label: source, detail: campaign, narrowing: { source, campaign } };
      },
    },
    owners: {
      keyOf: ({ ownerId }) => ownerId,
      groupOf: ({ ownerId }) => ({
        label: ownerId ? colleagueName(colleagues, ownerId) : "No owner",
        narrowing: { owner: ownerId ?? NONE },
        isNone: !ownerId,
      }),
    },
    pages: {
      keyOf: ({ page }) => page || null,
      groupOf: ({ page }) => ({
        label: pageNameOf(page, pageNames),
        narrowing: { page: page || NONE },
        isNone: !page,
      }),
    },
  } satisfies Record<string, Breakdown>;
}
