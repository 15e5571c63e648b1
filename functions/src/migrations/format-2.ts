import { topicFields } from "../contract/topic";
import type { Migration } from "./migration";

/** A topic has a lasting id beside its label. */
export const format2: Migration = {
  message(message) {
    if (message.topicId === undefined) Object.assign(message, topicFields(message.topic ?? null));
  },
};
