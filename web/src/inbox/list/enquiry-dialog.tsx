import * as Dialog from "@radix-ui/react-dialog";
import { useRef } from "react";
import { loggedEnquirySchema } from "@contract/submission";
import { findTopic } from "@contract/topic";
import { reasonFor } from "~/api/api-error";
import { TopicOptions } from "~/forms/topic-options";
import { useForm, valuesOf } from "~/forms/use-form";
import { Modal, SMALL_MODAL } from "~/inbox/components/dialogs";
import { useWrites } from "~/inbox/data/messages";
import { useTeam } from "~/inbox/data/team";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { CONTROL, Field, TextField } from "~/ui/field";
import { Select } from "~/ui/select";
import { SubmitButton } from "~/ui/submit-button";

export type Typed = Record<string, string>;

interface EnquiryFormProps {
  typed: Typed;
  onType: (typed: Typed) => void;
  onLogged: (id: string) => void;
  onClose: () => void;
}

function EnquiryForm({ typed, onType, onLogged, onClose }: EnquiryFormProps) {
  const [writes, { topics, topicGroups }] = [useWrites(), useTeam()];
  // It goes with the words, so that saving the same ones again adds no second message.
  const id = useRef<string>(undefined);
  const { formProps, errors, failure, isSubmitting } = useForm(loggedEnquirySchema, async (enquiry) => {
    const topic = findTopic(topics, enquiry.topic ?? "");
    const chosenId = (id.current ??= crypto.randomUUID());
    await writes.logEnquiry({ ...enquiry, id: chosenId, topicId: topic?.id ?? null });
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
      {failure && (
        <Banner tone="failure" className="col-span-2">
          {reasonFor(failure)}
        </Banner>
      )}
      <div className="col-span-2 mt-2 flex justify-end gap-2">
        <Button variant="quiet" size="compact" onClick={onClose}>
          Cancel
        </Button>
        <SubmitButton size="compact" isSubmitting={isSubmitting}>
          Save enquiry
        </SubmitButton>
      </div>
    </form>
  );
}

/** `onDismiss` keeps what was typed, and `onClose` drops it. */
export default function EnquiryDialog({ onDismiss, ...form }: EnquiryFormProps & { onDismiss: () => void }) {
  return (
    <Modal onClose={onDismiss} className={`${SMALL_MODAL} sm:w-136`}>
      <Dialog.Title className="text-h4">New enquiry</Dialog.Title>
      <p className="mt-1 text-muted">
        For a call or a visit. It needs a name, and a phone or an email address.
      </p>
      <EnquiryForm {...form} />
    </Modal>
  );
}
