import { noteSchema } from "@contract/history";
import { api } from "~/api/client";
import { withRetries } from "~/api/with-retries";
import { isComposing } from "~/browser/is-composing";
import { useForm } from "~/forms/use-form";
import { useDraft } from "~/inbox/data/drafts";
import { reportFailure } from "~/inbox/toasts/toast";
import { SubmitButton } from "~/ui/submit-button";
import { COMPOSER_FOOT, COMPOSER_PROBLEM, WRITING_AREA } from "./look";

export function NoteForm({ messageId, onAdded }: { messageId: string; onAdded: () => void }) {
  const [draft, setDraft] = useDraft<{ text: string; id: string }>("note", messageId);
  const { text = "", id } = draft ?? {};
  // The id goes with the text, so that sending the same draft again adds no second note.
  const write = (typed: string) =>
    setDraft(() => (typed ? { text: typed, id: crypto.randomUUID() } : undefined));

  const { formProps, errors, isSubmitting } = useForm(noteSchema, (note) =>
    withRetries(() => api("POST /messages/:id/notes", { id: messageId, body: { ...note, id } })).then(
      () => {
        setDraft((now) => (now?.id === id ? undefined : now));
        onAdded();
      },
      // A toast, because the dialog may have closed by now.
      (error: unknown) => reportFailure("Failed to add the note. It is kept as a draft.", error),
    ),
  );

  return (
    <form {...formProps} className="contents">
      <textarea
        data-composer
        name="text"
        aria-label="Add a note"
        aria-invalid={errors.text ? true : undefined}
        placeholder="Add a note for the team..."
        dir="auto"
        value={text}
        readOnly={isSubmitting}
        onChange={({ target }) => write(target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
        className={WRITING_AREA}
      />
      {errors.text && (
        <p role="alert" className={COMPOSER_PROBLEM}>
          {errors.text}
        </p>
      )}
      <div className={COMPOSER_FOOT}>
        <SubmitButton variant="secondary" size="compact" isSubmitting={isSubmitting}>
          Add note
        </SubmitButton>
      </div>
    </form>
  );
}
