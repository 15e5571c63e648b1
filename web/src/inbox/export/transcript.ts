import { listFiles, isShown, type HistoryEntry } from "@contract/history";
import { localIso } from "~/inbox/wording/dates";

const KINDS = { note: "Note", reply: "Reply", mail: "Mail" };

/** A conversation's replies, mails and notes as one text, oldest first. */
export const transcriptOf = (entries: HistoryEntry[]) =>
  entries
    .filter(isShown)
    .flatMap((entry) => {
      if (!("text" in entry)) return [];
      const state = entry.kind === "reply" ? ` (${entry.delivery.state})` : "";
      const files = listFiles([entry]).map(({ name }) => `File: ${name}`);
      return [
        `${KINDS[entry.kind]} from ${entry.by.name}, ${localIso(entry.at)}${state}`,
        entry.text,
        ...files,
      ].join("\n");
    })
    .join("\n\n");
