import { noteSchema } from "@contract/history";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { isComposing } from "~/browser/is-composing";
import { useForm } from "~/forms/use-form";
import { useDraft } from "~/inbox/data/drafts";
import { reportFailure } from "~/inbox/toasts/toast";
import { CONTROL, Field } from "~/ui/field";
import { SubmitButton } from "~/ui/submit-button";

export function NoteForm({ messageId }: { messageId: string }) {
  const [draft, setDraft] = useDraft<{ text: string; id: string }>("note", messageId);
  const { text = "", id } = draft ?? {};
  // The id goes with the text, so that sending the same draft again adds no second note.
  const write = (typed: string) => setDraft(typed ? { text: typed, id: crypto.randomUUID() } : undefined);

  const { formProps, errors, isSubmitting } = useForm(noteSchema, (note) =>
    withRetries(() => api("POST /messages/:id/notes", { id: messageId, body: { ...note, id } })).then(
      () => write(""),
      // A toast, because the dialog may have closed by now.
      (error: unknown) => reportFailure("Failed to add the note. It is kept as a draft.", error),
    ),
  );

  return (
    <form {...formProps} className="grid gap-2">
      <Field label="Add a note" error={errors.text} className="gap-y-0! [&_label]:sr-only">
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
              if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
            className={`${CONTROL} block field-sizing-content resize-none px-3 py-2.25 text-base md:py-2 md:text-meta`}
          />
        )}
      </Field>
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
