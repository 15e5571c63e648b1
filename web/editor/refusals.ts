import type { Fault } from "../schema/fault";
import type { FieldValue } from "../schema/field-values";
import { readTokens } from "../schema/markdown";

const shorten = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

function pictureProblem(address: string, alt: string) {
  if (/^([a-z]+:|\/\/)/i.test(address)) {
    const name = shorten(alt || address.replace(/^data:.*/s, "pasted with the text"));
    return `The picture "${name}" is not uploaded, so the site cannot show it. Save it as a file, and choose that with Replace.`;
  }
  return alt.trim() ? undefined : `The picture "${address}" has no Alt Text. Say there what it shows.`;
}

function linkProblem(address: string, words: string, anchors: string[]) {
  const canLead =
    /^(https?:\/\/|mailto:|tel:|\/|[^:]+\.pdf([?#]|$))/i.test(address) || anchors.includes(address);
  const fix = "Remove it, or begin it with https://, or with / for a page of this site.";
  return canLead
    ? undefined
    : `The link "${shorten(words)}" leads to "${shorten(address)}", which visitors cannot open. ${fix}`;
}

/** The pictures and links of a text that could not be published, whatever the other files hold. */
export function textFaults({ file, path, field, text }: FieldValue): Fault[] {
  if (field.widget !== "markdown") return [];
  const { all, headingIds } = readTokens(text);
  const anchors = [...headingIds.values()].map((id) => `#${id}`);
  return all.flatMap((token) => {
    const message =
      (token.type === "image" && pictureProblem(token.href, token.text)) ||
      (token.type === "link" && linkProblem(token.href, token.text, anchors));
    return message ? { file, path, message } : [];
  });
}

const PASTE_AGAIN = "Change it in the program that it came from, and paste it again.";

/** What a text box can show but Markdown cannot say: where to look, and what to tell the owner. */
const UNWRITABLE: { selector: string; holding?: string; problem: string }[] = [
  {
    selector: "[colspan]:not([colspan='1']), [rowspan]:not([rowspan='1'])",
    problem: `The site cannot show a table's merged cells. ${PASTE_AGAIN}`,
  },
  { selector: "table table", problem: `The site cannot show a table within a table. ${PASTE_AGAIN}` },
  { selector: "a code", holding: "`", problem: "A link cannot hold code with a ` in it. Link other words." },
];

/** What the form shows but a file cannot hold, and so would be lost without a word. */
export function formProblems(form: ParentNode) {
  const problems = UNWRITABLE.flatMap(({ selector, holding = "", problem }) => {
    const found = [...form.querySelectorAll(`.lexical-root:not([hidden]) :is(${selector})`)].find(
      ({ textContent }) => textContent.includes(holding),
    );
    return found ? `At "${shorten(found.textContent)}": ${problem}` : [];
  });
  const hasBadDate = [...form.querySelectorAll("input")].some(({ validity }) => validity.badInput);
  return hasBadDate
    ? [...problems, "A date is unfinished, or is not in the calendar. Mend it, or clear it."]
    : problems;
}
