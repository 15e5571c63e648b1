import { textsOf } from "@contract/correction";
import type { Message } from "@contract/message";

/** Letters and marks that Unicode does not take apart, as someone without them on their keyboard types them. */
const PLAIN: Record<string, string> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
  "’": "'",
  "‘": "'",
  ʼ: "'",
  "‐": "-",
  "–": "-",
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "gu");

export function fold(text: string) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(UNPLAIN, (letter) => PLAIN[letter] ?? letter);
}

/** Folding is most of a search's cost, so each version of a message pays it once. */
function folded(textOf: (message: Message) => string) {
  const known = new WeakMap<Message, string>();
  return (message: Message) =>
    known.get(message) ?? known.set(message, fold(textOf(message))).get(message) ?? "";
}

const senderOf = folded(({ firstName, lastName, email, phone, company, corrections }) =>
  [
    firstName,
    lastName,
    email,
    phone,
    company,
    ...corrections.flatMap(({ before }) => Object.values(before)),
  ].join("\n"),
);
const textOf = folded((message) =>
  [...textsOf(message), message.mail?.subject, ...message.files.map(({ name }) => name)].join("\n"),
);

export const wordsOf = (search: string) => fold(search).split(/\s+/).filter(Boolean);

/**
 * Every word must occur in the name, address, phone or company, or with `inText` in the message or its conversation,
 * whose folded words are in `texts`.
 */
export function matcherFor(search: string, inText: boolean, texts?: ReadonlyMap<string, string>) {
  const words = wordsOf(search);
  return (message: Message) => {
    const sender = senderOf(message);
    const isInText = (word: string) =>
      textOf(message).includes(word) || texts?.get(message.id)?.includes(word);
    return words.every((word) => sender.includes(word) || (inText && isInText(word)));
  };
}

/** A reference as it is stored, however it was written down, if the search has the shape of one. */
export const asReference = (search: string) =>
  /^(.{4})(.{4})$/
    .exec(fold(search).replace(/[^\p{L}\p{N}]/gu, ""))
    ?.slice(1)
    .join("-")
    .toUpperCase();
