import { textsOf } from "./correction";
import { filesOf, isShown, type HistoryEntry } from "./history";
import { MAX_LENGTH } from "./limits";
import { ownWordsOf } from "./mail";
import type { Message } from "./message";

/** A quote repeats what is found elsewhere. */
function wordsIn(entry: HistoryEntry) {
  if (!("text" in entry) || !isShown(entry)) return [];
  const mail = entry.kind === "mail" ? entry.mail : null;
  const people = entry.kind === "reply" ? entry.cc : [mail?.from.name, mail?.from.address];
  return [ownWordsOf(entry.text, mail), ...people, ...filesOf([entry]).map(({ name }) => name)];
}

/** What a search of the text looks through. `history` is oldest first. */
export function searchedTextOf(message: Message, history: HistoryEntry[]) {
  const { mail, files, outcome } = message;
  const parts = [
    mail?.subject,
    ...textsOf(message),
    message.coursePlace,
    ...files.map(({ name }) => name),
    outcome?.kind === "lost" && outcome.reason,
    ...history.flatMap(wordsIn),
  ];
  return parts.filter(Boolean).join("\n").slice(0, MAX_LENGTH.searchedText).toWellFormed();
}
