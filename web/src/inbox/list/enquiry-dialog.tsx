import { useRef, type FormEvent } from "react";
import type * as z from "zod/mini";
import { loggedEnquirySchema } from "@contract/submission";
import { findTopic } from "@contract/topic";
import { TopicOptions } from "~/forms/topic-options";
import { readValues } from "~/forms/use-form";
import { LongTextField, Options, SelectField } from "~/inbox/components/fields";
import { FormDialog } from "~/inbox/components/overlays";
import { useList } from "~/inbox/data/lists";
import { useLogEnquiry } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { TextField } from "~/ui/field";

interface EnquiryDialogProps {
  /** What was typed before. */
  draft?: Record<string, string>;
  onDraft: (draft?: Record<string, string>) => void;
  onClose: () => void;
}

export default function EnquiryDialog({ draft, onDraft, onClose }: EnquiryDialogProps) {
  const { go } = useList();
  const logEnquiry = useLogEnquiry();
  const { topics, topicGroups } = useTeam();
  // The id changes with every edit, so that saving the same enquiry twice adds only one message.
  const id = useRef<string>(undefined);

  function keepDraft({ target }: FormEvent) {
    id.current = undefined;
    onDraft(readValues((target as HTMLInputElement).form!));
  }

  /** Cancel drops what was typed, and Escape keeps it. */
  function discard() {
    onDraft(undefined);
    onClose();
  }

  async function save(enquiry: z.output<typeof loggedEnquirySchema>) {
    const topic = findTopic(topics, enquiry.topic ?? "");
    const messageId = (id.current ??= crypto.randomUUID());
    await logEnquiry({ ...enquiry, id: messageId, topicId: topic?.id ?? null });
    discard();
    go({ messageId });
  }

  const field = (name: string, label: string) => ({ name, label, defaultValue: draft?.[name] });
  return (
    <FormDialog
      title="New enquiry"
      lead="For a call or a visit. It needs a name, and a phone or an email address."
      schema={loggedEnquirySchema}
      onSubmit={save}
      submitLabel="Save enquiry"
      onChange={keepDraft}
      onCancel={discard}
      onClose={onClose}
      className="sm:w-136"
      gridClass="grid-cols-2 gap-3"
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
    </FormDialog>
  );
}
