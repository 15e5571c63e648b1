import { useRef } from "react";
import { loggedEnquirySchema } from "@contract/submission";
import { findTopic } from "@contract/topic";
import { TopicOptions } from "~/forms/topic-options";
import { readValues, useForm } from "~/forms/use-form";
import { LongTextField, Options, SelectField } from "~/inbox/components/fields";
import { FormFooter, SmallModal } from "~/inbox/components/overlays";
import { useLogEnquiry } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { TextField } from "~/ui/field";

export type Typed = Record<string, string>;

interface EnquiryDialogProps {
  typed: Typed;
  onType: (typed: Typed) => void;
  onLogged: (id: string) => void;
  /** Cancel drops what was typed, and Escape keeps it. */
  onCancel: () => void;
  onDismiss: () => void;
}

export default function EnquiryDialog({ typed, onType, onLogged, onCancel, onDismiss }: EnquiryDialogProps) {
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
  const field = (name: string, label: string) => ({
    name,
    label,
    error: errors[name],
    defaultValue: typed[name],
  });

  return (
    <SmallModal
      title="New enquiry"
      lead="For a call or a visit. It needs a name, and a phone or an email address."
      onClose={onDismiss}
      className="sm:w-136"
    >
      <form
        {...formProps}
        autoComplete="off"
        onChange={(event) => {
          formProps.onChange(event);
          id.current = undefined;
          onType(readValues(event.currentTarget));
        }}
        className="mt-4 grid grid-cols-2 gap-3"
      >
        <TextField {...field("firstName", "First name")} />
        <TextField {...field("lastName", "Last name")} />
        <TextField {...field("phone", "Phone")} type="tel" className="max-sm:col-span-2" />
        <TextField {...field("email", "Email")} inputMode="email" className="max-sm:col-span-2" />
        <TextField {...field("company", "Company")} className="col-span-2" />
        <SelectField {...field("cameBy", "Came by")}>
          <Options labels={{ phone: "Phone call", visit: "Visit" }} />
        </SelectField>
        <SelectField {...field("topic", "Topic")}>
          <option value="">No topic</option>
          <TopicOptions groups={topicGroups} />
        </SelectField>
        <LongTextField {...field("description", "What they want")} className="col-span-2" />
        <FormFooter label="Save enquiry" form={form} onCancel={onCancel} />
      </form>
    </SmallModal>
  );
}
