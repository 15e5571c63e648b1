import { useState } from "react";
import * as z from "zod/mini";
import { BLANKS, savedReplySchema, type SavedReply } from "@contract/reply";
import { ActionForm } from "~/forms/action-form";
import { Button } from "~/inbox/components/buttons";
import { ConfirmDialog } from "~/inbox/components/dialogs";
import { LoadFailure } from "~/inbox/components/states";
import { useSavedReplies } from "~/inbox/data/team";
import { TextField } from "~/ui/field";
import { focusOnMount } from "~/ui/focus-on-mount";
import { Panel } from "~/ui/panel";
import { LongTextField } from "./forms";

const wordsSchema = z.omit(savedReplySchema, { id: true });

export function SavedRepliesPanel() {
  const { replies = [], save, remove, ...loading } = useSavedReplies();
  const [edited, setEdited] = useState<SavedReply>();
  const [toDelete, setToDelete] = useState<SavedReply>();

  function confirmRemoval({ id }: SavedReply) {
    setToDelete(undefined);
    return remove(id);
  }

  return (
    <Panel heading="Saved replies" lead="Words that the whole team can put into a reply.">
      <LoadFailure {...loading} />
      <ul className="mt-3">
        {replies.map((reply) => (
          <li key={reply.id} className="flex items-center gap-1 border-t border-line py-2">
            <p translate="no" className="mr-auto min-w-0">
              <strong className="block truncate font-medium">{reply.title}</strong>
              <span className="block truncate text-muted">{reply.text}</span>
            </p>
            <Button variant="quiet" aria-label={`Edit ${reply.title}`} onClick={() => setEdited(reply)}>
              Edit
            </Button>
            <Button variant="quiet" aria-label={`Delete ${reply.title}`} onClick={() => setToDelete(reply)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
      {edited && (
        <ActionForm
          key={edited.id}
          schema={wordsSchema}
          label="Save reply"
          action={(words) => save({ ...words, id: edited.id }).then(() => void setEdited(undefined))}
        >
          {(errors) => (
            <>
              <TextField
                ref={focusOnMount}
                label="Title"
                name="title"
                defaultValue={edited.title}
                error={errors.title}
              />
              <LongTextField
                label="Text"
                name="text"
                defaultValue={edited.text}
                error={errors.text}
                hint={`These are filled in: ${BLANKS.map((blank) => `{${blank}}`).join(", ")}.`}
              />
            </>
          )}
        </ActionForm>
      )}
      <Button
        variant={edited ? "quiet" : "secondary"}
        className="mt-2"
        onClick={() => setEdited(edited ? undefined : { id: crypto.randomUUID(), title: "", text: "" })}
      >
        {edited ? "Cancel" : "Add a saved reply"}
      </Button>
      {toDelete && (
        <ConfirmDialog
          title="Delete this saved reply?"
          confirmLabel="Delete"
          failureText="Failed to delete the saved reply."
          onConfirm={() => confirmRemoval(toDelete)}
          onCancel={() => setToDelete(undefined)}
        >
          <p>
            <bdi translate="no">{toDelete.title}</bdi> will be gone for the whole team.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
