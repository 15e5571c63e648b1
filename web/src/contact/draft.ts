import type { TopicGroup } from "@compiler/assemble/catalogue";
import { findTopic } from "@contract/topic";
import { storedValue } from "~/browser/storage";
import { readValues } from "~/forms/use-form";
import { contactForm } from "~/wording/contact";

const draft = storedValue<{ values: Record<string, string> }>("sessionStorage", "contact-draft");

/** The topic and the number of people take turns in the form, and the one that is away is kept. */
export const saveDraft = (form: HTMLFormElement) =>
  draft.write({ values: { ...draft.read()?.values, ...readValues(form) } });

/** A link's topic counts once, on arrival. After a reload or Back, the visitor's own choice stands. */
function isNewArrival() {
  const state = history.state as { hasSeenTopic?: boolean } | null;
  history.replaceState({ ...state, hasSeenTopic: true }, "");
  return !state?.hasSeenTopic;
}

function withLinkedTopic(values: Record<string, string>, linkedTopic: string, topicGroups: TopicGroup[]) {
  for (const { topics, isTraining } of topicGroups) {
    const topic = findTopic(topics, linkedTopic);
    if (!topic) continue;
    const ownCompany = values.company !== contactForm.noCompany && values.company;
    return {
      ...values,
      topic: topic.label,
      company: ownCompany || (isTraining ? contactForm.noCompany : ""),
    };
  }
  return values;
}

/** Fills the form from the draft and the link. Whatever was typed before the script arrived stays. */
export function restoreDraft(form: HTMLFormElement, linkedTopic: string | null, topicGroups: TopicGroup[]) {
  const fields = [...form.querySelectorAll<HTMLInputElement>("[name]:not([type=file])")];
  const changed = fields.filter(({ value, defaultValue = "" }) => value !== defaultValue);
  const typed = Object.fromEntries(changed.map(({ name, value }) => [name, value]));
  const known = { ...draft.read()?.values, ...typed };
  const values = linkedTopic && isNewArrival() ? withLinkedTopic(known, linkedTopic, topicGroups) : known;
  for (const field of fields) {
    const value = values[field.name] ?? field.defaultValue ?? "";
    if (field.value !== value) field.value = value;
  }
  if (Object.values(values).some(Boolean)) draft.write({ values });
}

/** Empties the form and the draft, unless the visitor has written more since `sent` left. */
export function discardDraft(form: HTMLFormElement, sent: Record<string, string>) {
  if (JSON.stringify(readValues(form)) !== JSON.stringify(sent)) return;
  form.reset();
  draft.write(undefined);
}
