import { foldForFinding } from "~/inbox/data/select/fold";
import { isIn, wordsOf } from "~/inbox/data/select/search";

/** The inbox's way of matching, for a short list that is not of messages. */
export const matchesText = (search: string, text: string) =>
  wordsOf(search).every((word) => isIn(foldForFinding(text), word));
