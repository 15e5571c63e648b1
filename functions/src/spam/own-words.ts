import { fold } from "../contract/fold";
import { MAX_LENGTH } from "../contract/limits";

const FORWARD =
  /^[-_ ]{0,20}(begin )?(forwarded|original|weitergeleitete|ursprüngliche) (message|nachricht)/im;
const QUOTATION = /^>.*|(?<!=)"[^"<>]{30,2000}"|[“„«「][^“”„«»「」]{20,2000}[”“»」]/gm;

const SIGN_OFFS = [
  "--|_{2,}|((best|kind|warm) )?(regards|wishes)|best|sincerely|yours \\w+|cheers|(many )?thanks|thank you",
  "(mit freundlichen|viele|beste|freundliche) grü(ß|ss)en?|met vriendelijke groet(en)?|(bien )?cordialement",
  "(un )?saludos?( cordiales)?|atentamente|atenciosamente|cumprimentos|(cordiali|distinti) saluti",
  "pozdrawiam|z poważaniem|с уважением|з повагою|saygılarımla",
];
const SIGNATURE = new RegExp(`\\n(${SIGN_OFFS.join("|")})[,.!]? {0,9}\\n`, "i");
const DISCLAIMER =
  /\n(disclaimer|confidentiality|(this|diese|ce|este|questo) (e-?mail|message|nachricht|courriel|mensaje|correo|messaggio)\b.{0,120}(confiden|vertraulich|riservat))/i;

export const LINK = /(?:https?:\/\/|\bwww\.)[^\s<>"\],]+/gi;

/**
 * What the writer says, without what they quote or forward. The `body` also lacks the signature and the disclaimer,
 * since a customer's has links and slogans too.
 */
export function findOwnWords(text: string, writer = "") {
  // As much as the form takes. A pitch shows itself long before.
  const start = text.slice(0, MAX_LENGTH.description);
  const whole = start.slice(0, FORWARD.exec(start)?.index).replace(QUOTATION, " ");
  const name = writer.trim();
  const ends = [whole.search(SIGNATURE), whole.search(DISCLAIMER), name ? whole.indexOf(`\n${name}`) : -1];
  return { whole, body: whole.slice(0, Math.min(whole.length, ...ends.filter((end) => end > 0))) };
}

// These scripts put no spaces between words, so each of their characters counts as one.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, "u");

/** Without case, accents or punctuation. */
export const splitWords = (text: string): string[] => fold(text).match(WORD) ?? [];

export const isUnspaced = (word: string) => UNSPACED_CHARACTER.test(word);
