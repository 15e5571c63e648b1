import { useRef } from "react";
import { loggedEnquirySchema } from "@contract/submission";
import { findTopic } from "@contract/topic";
import { TopicOptions } from "~/forms/topic-options";
import { useForm, valuesOf } from "~/forms/use-form";
import { FormFooter, SmallModal } from "~/inbox/components/dialogs";
import { useLogEnquiry } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { CONTROL, Field, TextField } from "~/ui/field";
import { Select } from "~/ui/select";

export type Typed = Record<string, string>;

interface EnquiryFormProps {
  typed: Typed;
  onType: (typed: Typed) => void;
  onLogged: (id: string) => void;
  onClose: () => void;
}

function EnquiryForm({ typed, onType, onLogged, onClose }: EnquiryFormProps) {
  const logEnquiry = useLogEnquiry();
  const { topics, topicGroups } = useTeam();
  // The id changes with every edit, so that saving the same enquiry twice adds only one message.
  const id = useRef<string>(undefined);
  const { formProps, errors, ...form } = useForm(loggedEnquirySchema, async (enquiry) => {
    const topic = findTopic(topics, enquiry.topic ?? "");
    const chosenId = (id.current ??= crypto.randomUUID());
    await logEnquiry({ ...enquiry, id: chosenId, topicId: topic?.id ?? null });
    onLogged(chosenId);
  });
  const named = (name: string, label: string) => ({
    name,
    label,
    error: errors[name],
    defaultValue: typed[name],
  });

  return (
    <form
      {...formProps}
      autoComplete="off"
      onChange={(event) => {
        formProps.onChange(event);
        id.current = undefined;
        onType(valuesOf(event.currentTarget));
      }}
      className="mt-4 grid grid-cols-2 gap-3"
    >
      <TextField {...named("firstName", "First name")} />
      <TextField {...named("lastName", "Last name")} />
      <TextField {...named("phone", "Phone")} type="tel" className="max-sm:col-span-2" />
      <TextField {...named("email", "Email")} inputMode="email" className="max-sm:col-span-2" />
      <TextField {...named("company", "Company")} className="col-span-2" />
      <Field label="Came by">
        {(control) => (
          <Select {...control} name="cameBy" defaultValue={typed.cameBy}>
            <option value="phone">Phone call</option>
            <option value="visit">Visit</option>
          </Select>
        )}
      </Field>
      <Field label="Topic">
        {(control) => (
          <Select {...control} name="topic" defaultValue={typed.topic}>
            <option value="">No topic</option>
            <TopicOptions groups={topicGroups} />
          </Select>
        )}
      </Field>
      <Field label="What they want" error={errors.description} className="col-span-2">
        {(control) => (
          <textarea
            {...control}
            name="description"
            rows={3}
            dir="auto"
            defaultValue={typed.description}
            className={`${CONTROL} block px-3.5 py-2.5 text-base`}
          />
        )}
      </Field>
      <FormFooter label="Save enquiry" form={form} onCancel={onClose} />
    </form>
  );
}

/** `onDismiss` keeps what was typed, and `onClose` drops it. */
export default function EnquiryDialog({ onDismiss, ...form }: EnquiryFormProps & { onDismiss: () => void }) {
  return (
    <SmallModal
      title="New enquiry"
      lead="For a call or a visit. It needs a name, and a phone or an email address."
      onClose={onDismiss}
      className="sm:w-136"
    >
      <EnquiryForm {...form} />
    </SmallModal>
  );
}
