import { findTopic } from "@contract/topic";
import { storedValue } from "~/browser/stored-value";
import { contactForm } from "~/content/pages/contact";
import type { TopicGroup } from "~/content/topics";
import { valuesOf } from "~/forms/use-form";

interface Draft {
  values: Record<string, string>;
  /** The topic in the address when this was saved. Only a link with another one overrides the draft's. */
  linkedTopic: string | null;
}

const draft = storedValue<Draft>("sessionStorage", "contact-draft");

function linkedDefaults(linkedTopic: string | null, topicGroups: TopicGroup[]): Record<string, string> {
  for (const { topics, isTraining } of topicGroups) {
    const topic = findTopic(topics, linkedTopic ?? "");
    if (topic) return { topic: topic.label, company: isTraining ? contactForm.noCompany : "" };
  }
  return {};
}

export function saveDraft(form: HTMLFormElement, linkedTopic: string | null) {
  draft.write({ values: valuesOf(form), linkedTopic });
}

/** Fills the empty fields from the draft and the link. Whatever was typed before the script arrived stays. */
export function restoreDraft(form: HTMLFormElement, linkedTopic: string | null, topicGroups: TopicGroup[]) {
  const saved = draft.read();
  const linked = saved?.linkedTopic === linkedTopic ? {} : linkedDefaults(linkedTopic, topicGroups);
  for (const field of form.querySelectorAll<HTMLInputElement>("[name]")) {
    const [fromLink, fromDraft] = [linked[field.name], saved?.values[field.name]];
    field.value ||= (field.name === "topic" ? fromLink || fromDraft : fromDraft || fromLink) ?? "";
  }
}

/** Empties the form and the draft, unless the visitor has written more since `sent` left. */
export function discardDraft(form: HTMLFormElement, sent: Record<string, string>) {
  if (JSON.stringify(valuesOf(form)) !== JSON.stringify(sent)) return;
  form.reset();
  draft.write(undefined);
}
