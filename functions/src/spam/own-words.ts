import { fold } from "../contract/fold";
import { MAX_LENGTH } from "../contract/limits";

const FORWARD =
  /^[-_ ]{0,20}(begin )?(forwarded|original|weitergeleitete|ursprüngliche) (message|nachricht)/im;
const QUOTATION =
  /^>.*|(?<!=)"[^"<>]{30,2000}"|(?<!\S)['‘].{30,2000}?['’](?!\p{L})|[“„«「][^“”„«»「」]{20,2000}[”“»」]/gmu;

const SIGN_OFFS = [
  "--|_{2,}|((best|kind|warm) )?(regards|wishes)|best|sincerely|yours \\w+|cheers|(many )?thanks|thank you",
  "(mit freundlichen|viele|beste|freundliche) grü(ß|ss)en?|met vriendelijke groet(en)?|(bien )?cordialement",
  "(un )?saludos?( cordiales)?|atentamente|atenciosamente|cumprimentos|(cordiali|distinti) saluti",
  "pozdrawiam|z poważaniem|с уважением|з повагою|saygılarımla",
];
const SIGNATURE = new RegExp(`\\n(${SIGN_OFFS.join("|")})[,.!]?( \\p{L}{1,20})? {0,9}\\n`, "iu");
/** A short line with a job's title, which ends no sentence. */
const JOB_TITLE =
  /\n[^\n.!?]{0,40}\b(Director|Manager|Head of|Officer|Partner|Founder|Owner|CEO|Consultant|Coordinator)\b[^\n.!?]{0,40}(?<![,:])\n/;
/** One to three names on a line of their own, after a whole sentence. */
const NAME_LINE = /(?<=[^\n]{15}\n?)\n\p{Lu}\p{Ll}{1,20}( \p{Lu}[\p{L}'-]{1,30}){0,2}\n/u;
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
  const ends = [SIGNATURE, NAME_LINE, JOB_TITLE, DISCLAIMER].map((end) => whole.search(end));
  if (name) ends.push(whole.indexOf(`\n${name}`));
  return { whole, body: whole.slice(0, Math.min(whole.length, ...ends.filter((end) => end > 0))) };
}

// These scripts put no spaces between words, so each of their characters counts as one.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}";
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, "gu");
const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, "u");

/** Without case, accents or punctuation. */
export const splitWords = (text: string): string[] => fold(text).match(WORD) ?? [];

export const isUnspaced = (word: string) => UNSPACED_CHARACTER.test(word);
