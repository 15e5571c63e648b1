import { noteSchema } from "@contract/history";
import { useState } from "react";
import { reasonFor } from "~/api/api-error";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { Banner } from "~/ui/banner";
import { CONTROL, Field } from "~/ui/field";
import { storedValue } from "~/ui/stored-value";
import { SubmitButton } from "~/ui/submit-button";
import { useForm } from "~/ui/use-form";

export function NoteForm({ messageId }: { messageId: string }) {
  // Escape closes the dialog, and must not cost a half-written note.
  const draft = storedValue<string>("sessionStorage", `note-${messageId}`);
  const [text, setText] = useState(() => draft.read() ?? "");
  function write(typed: string) {
    setText(typed);
    draft.write(typed || undefined);
  }

  const { formProps, faults, failure, isSubmitting } = useForm(noteSchema, async (note) => {
    const body = { ...note, id: crypto.randomUUID() };
    await withRetries(() => api("POST /messages/:id/notes", { id: messageId, body }));
    write("");
  });

  return (
    <form {...formProps} className="grid gap-2">
      <Field label="Add a note" fault={faults.text} className="gap-y-0! [&_label]:sr-only">
        {(control) => (
          <textarea
            {...control}
            name="text"
            rows={1}
            placeholder="Add a note for the team..."
            value={text}
            readOnly={isSubmitting}
            onChange={({ target }) => write(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
            className={`${CONTROL} block field-sizing-content resize-none px-3 py-2.25 text-base md:py-2 md:text-meta`}
          />
        )}
      </Field>
      {failure && <Banner tone="failure">{reasonFor(failure, "Failed to add the note.")}</Banner>}
      {text && (
        <SubmitButton
          variant="secondary"
          size="compact"
          isSubmitting={isSubmitting}
          className="justify-self-end"
        >
          Add note
        </SubmitButton>
      )}
    </form>
  );
}
