import { readWording, type FindPhrases, type PhraseKind } from "./wording";

const FORWARDED = /^(fwd?|wg|tr|rv|enc|pd|转发|転送) ?[:：]/i;
const QUESTION = /\?(\s|$)|[？؟]/;

const SPAMS_OWN: PhraseKind[] = [
  "offer",
  "promise",
  "prompt",
  "optOut",
  "lure",
  "windfall",
  "threat",
  "opener",
  "aboutYou",
];

/** A few words in another voice than spam's: they sell nothing, and are not about "you". */
function isRemark(part = "") {
  if (part.trim().split(/\s+/).length < 5 || /https?:|©/.test(part)) return false;
  const findPhrases = readWording(part);
  return SPAMS_OWN.every((kind) => findPhrases(kind).length === 0);
}

/** Whether the writer shows us something that they were sent, as customers do with the scams that they get. */
export function isShownToUs(subject: string, body: string, findPhrases: FindPhrases) {
  const has = (kind: PhraseKind) => findPhrases(kind).length > 0;
  if (FORWARDED.test(subject) || has("report")) return true;

  const paragraphs = body.trim().split(/\n\s*\n|(?<=[:：])\n/);
  const [first, last] = [paragraphs[0], paragraphs.at(-1)];
  if (paragraphs.length > 1 && /[:：]$/.test(first!) && isRemark(first)) return true;
  if (!has("threat") || has("offer")) return false;
  // A threat gives orders from start to end, so a question or a remark beside one is somebody else's.
  return QUESTION.test(body) || (paragraphs.length > 1 && (isRemark(first) || isRemark(last)));
}
