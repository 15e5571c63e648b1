import type { TopicGroup } from "@compiler/assemble/catalogue";
import type { FieldErrors } from "@contract/fields";
import { HONEYPOT_FIELD } from "@contract/site";
import { TopicOptions } from "~/forms/topic-options";
import { CONTROL, Field, TextField } from "~/ui/field";
import { Select } from "~/ui/select";
import { contactForm, placesForm } from "~/wording/contact-form";
import { FileField } from "./file-field";
import { PeopleField } from "./people-field";

const { labels, optional } = contactForm;

interface ContactFieldsProps {
  errors: FieldErrors;
  topicGroups: TopicGroup[];
  messageHint?: string;
  /** For places on a course, whose date stands for the topic. */
  isRequest: boolean;
  files: File[];
  onFiles: (files: File[]) => void;
}

export function ContactFields({
  errors,
  topicGroups,
  messageHint,
  isRequest,
  files,
  onFiles,
}: ContactFieldsProps) {
  const named = (name: keyof typeof labels) => ({ name, label: labels[name], error: errors[name] });
  // No maxLength anywhere: it would cut pasted text off without a word.
  return (
    <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
      <TextField {...named("firstName")} autoComplete="given-name" required />
      <TextField {...named("lastName")} autoComplete="family-name" required />
      <TextField {...named("company")} autoComplete="organization" required />
      <TextField {...named("email")} type="email" autoComplete="email" required />
      <TextField {...named("phone")} type="tel" autoComplete="tel" aside={optional} />
      {isRequest ? (
        <PeopleField error={errors.coursePeople} />
      ) : (
        <Field {...named("topic")} aside={optional}>
          {(control) => (
            <>
              <Select {...control} name="topic">
                <option value="">{contactForm.noTopic}</option>
                <TopicOptions groups={topicGroups} />
              </Select>
              <noscript className="mt-1.5 block text-ui text-muted">{contactForm.linkedTopic}</noscript>
            </>
          )}
        </Field>
      )}
      <noscript className="col-span-full">
        <TextField
          {...named("coursePeople")}
          inputMode="numeric"
          aside={optional}
          hint={placesForm.peopleWithoutScript}
        />
      </noscript>
      <Field {...named("description")} hint={isRequest ? undefined : messageHint} className="col-span-full">
        {(control) => (
          <textarea
            {...control}
            name="description"
            required
            dir="auto"
            className={`${CONTROL} block field-sizing-content max-h-120 min-h-37 px-3.5 py-3 leading-normal [unicode-bidi:plaintext]`}
          />
        )}
      </Field>
      <FileField files={files} onChange={onFiles} error={errors.files} />
      <label aria-hidden className="absolute -left-[200vw]">
        {contactForm.trap}
        <input name={HONEYPOT_FIELD} tabIndex={-1} autoComplete="off" />
      </label>
    </div>
  );
}
