import { useEffect, useEffectEvent, useState } from "react";
import * as z from "zod/mini";
import { BLANKS, savedReplySchema, type SavedReply, type SavedReplyChange } from "@contract/reply";
import { ApiError } from "~/api/client";
import { useNow } from "~/browser/window";
import { ActionForm } from "~/forms/action-form";
import { Button } from "~/inbox/components/buttons";
import { LongTextField } from "~/inbox/components/fields";
import { ConfirmDialog } from "~/inbox/components/overlays";
import { keepFocusOnPage, LoadFailure } from "~/inbox/components/page";
import { Verbatim } from "~/inbox/components/verbatim";
import { sendTestMail, testMailConnections, useMailSetup, useSavedReplies, useTeam } from "~/inbox/data/team";
import { formatTimestamp } from "~/inbox/wording/dates";
import { FOLDER_NAMES } from "~/inbox/wording/mailbox";
import { NOTICES_ARE_OFF } from "~/inbox/wording/names";
import { Banner, focusOnMount } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { useEdits } from "./edits";
import { ActionButton, noticesForm } from "./forms";

async function testConnections() {
  const { smtp, imap } = await testMailConnections();
  const lines = Object.entries({ "Sending (SMTP)": smtp, "Fetching (IMAP)": imap }).map(
    ([name, connection]) => {
      if (!connection) return `${name} is not configured.`;
      return connection.problem
        ? `${name} failed: ${connection.problem.replace(/\.$/, "")}.`
        : `${name} works.`;
    },
  );
  if (smtp?.problem || imap?.problem) throw new ApiError(200, lines.join(" "));
  return lines.join(" ");
}

export function MailPanel() {
  const { canSendMail } = useTeam();
  const { canReply, address, mailbox, takesForwardedMail, refresh } = useMailSetup();
  const now = useNow();
  // If it fails, the last known state stays on screen.
  const refreshQuietly = useEffectEvent(() => void refresh().catch(() => {}));
  useEffect(() => refreshQuietly(), [now]);

  return (
    <Panel
      heading="Replies and incoming mail"
      lead="Replies are sent from here once there is a way out and a way in."
    >
      {!canReply && (
        <Banner tone="note" className="mt-4">
          Reply opens your mail program, because no {canSendMail ? "mailbox" : "mail server"} is connected.
          Whoever deploys the site can add one to the LINKLIGHT_DELIVERY secret.
        </Banner>
      )}
      <div className="mt-3 grid gap-1 wrap-anywhere">
        {address && (
          <p>
            Answers are asked for at <Verbatim className="text-ink">{address}</Verbatim>.
          </p>
        )}
        {takesForwardedMail && <p>Mail that a provider forwards is taken in.</p>}
        {mailbox && (
          <p>
            {mailbox.fetchedAt
              ? `Mail was last fetched at ${formatTimestamp(mailbox.fetchedAt, now)}.`
              : "Mail has not been fetched yet."}
          </p>
        )}
        {mailbox?.problem && <p className="text-danger">The last fetch failed: {mailbox.problem}</p>}
        {mailbox?.folderProblems.map(({ folder, problem }) => (
          <p key={folder} className="text-danger">
            {FOLDER_NAMES[folder]} could not be fetched: {problem}
          </p>
        ))}
      </div>
      {(canSendMail || mailbox) && <ActionButton label="Test connections" action={testConnections} />}
    </Panel>
  );
}

async function testNotices() {
  const { accepted, refused } = await sendTestMail();
  if (refused.length === 0) return `Sent to ${accepted.join(", ")}.`;
  throw new ApiError(
    200,
    `The mail server refused ${refused.join(", ")}. It took the test for ${accepted.join(", ")}.`,
  );
}

export function NoticesPanel() {
  const { settings, canSendMail, hasWebhook } = useTeam();
  const { field, checkbox, note, save } = useEdits({
    recipients: settings.recipients.join(", "),
    sendsReceipts: String(settings.sendsReceipts),
  });

  return (
    <>
      <Panel
        heading="Notices"
        lead="Each new message that is not spam is announced by e-mail."
        aside={hasWebhook && "The webhook is on too"}
      >
        {!canSendMail && (
          <Banner tone="note" className="mt-4">
            {NOTICES_ARE_OFF} Messages still arrive here. Whoever deploys the site can add one to the
            LINKLIGHT_DELIVERY secret.
          </Banner>
        )}
        <ActionForm schema={noticesForm} action={save} label="Save notices">
          <div>
            <TextField
              label="Who is notified"
              inputMode="email"
              placeholder="All admins"
              hint="Addresses with commas between them. Leave it empty to notify every admin."
              {...field("recipients")}
            />
            {note("recipients")}
          </div>
          <Checkbox {...checkbox("sendsReceipts")}>Send visitors a receipt with their reference</Checkbox>
        </ActionForm>
      </Panel>
      {canSendMail && (
        <Panel heading="Test e-mail" lead="Check that mail reaches those who are notified.">
          <ActionButton label="Send a test e-mail" action={testNotices} />
        </Panel>
      )}
    </>
  );
}

const wordsSchema = z.omit(savedReplySchema, { id: true });

interface SavedReplyFormProps {
  opened: SavedReply;
  /** Missing for a new reply, and for one that has been deleted since it was opened. */
  stored?: SavedReply;
  onSave: (change: SavedReplyChange) => Promise<void>;
}

function SavedReplyForm({ opened, stored, onSave }: SavedReplyFormProps) {
  const { id, ...replaces } = stored ?? opened;
  const { field, note } = useEdits(replaces);
  const quote = (text: string) => `“${text}”`;
  return (
    <ActionForm
      schema={wordsSchema}
      label="Save reply"
      action={(words) => onSave({ ...words, id, replaces })}
    >
      <div>
        <TextField ref={focusOnMount} label="Title" {...field("title")} />
        {note("title", quote)}
      </div>
      <div>
        <LongTextField
          label="Text"
          hint={`These are filled in: ${BLANKS.map((blank) => `{${blank}}`).join(", ")}.`}
          {...field("text")}
        />
        {note("text", quote)}
      </div>
      {opened.title && !stored && (
        <Banner tone="note" role="status">
          This reply has been deleted meanwhile. Saving adds it again.
        </Banner>
      )}
    </ActionForm>
  );
}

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
          <li
            key={reply.id}
            ref={keepFocusOnPage}
            className="flex items-center gap-1 border-t border-line py-2"
          >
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
        <SavedReplyForm
          key={edited.id}
          opened={edited}
          stored={replies.find(({ id }) => id === edited.id)}
          onSave={(change) => save(change).then(() => void setEdited(undefined))}
        />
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
            <Verbatim>{toDelete.title}</Verbatim> will be gone for the whole team.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
