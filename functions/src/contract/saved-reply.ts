import * as z from "zod/mini";
import { idSchema } from "./id";
import { MAX_LENGTH } from "./limits";
import { requiredText } from "./text";

export const savedReplySchema = z.object({
  id: idSchema,
  title: requiredText("Title", MAX_LENGTH.name),
  text: requiredText("Text", MAX_LENGTH.savedReply),
});

export type SavedReply = z.output<typeof savedReplySchema>;

export const BLANKS = ["first name", "company", "reference", "writer"] as const;

const squeezed = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");

/** Fills each blank, however it is spelled: {first name}, {{firstName}}. Other braces stay as they are. */
export function fillBlanks(text: string, values: Record<(typeof BLANKS)[number], string>) {
  return text.replace(/\{\{?([^{}]{1,20})\}\}?/g, (whole, name: string) => {
    const blank = BLANKS.find((each) => squeezed(each) === squeezed(name));
    return blank ? values[blank] : whole;
  });
}
