import type { Migration } from "./migration";

/** Lists and retention go by the last reply or mail. */
export const format3: Migration = {
  message(message) {
    message.lastActivityAt ??= message.createdAt;
  },
};
