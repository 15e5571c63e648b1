import * as z from "zod/mini";
import { ApiError } from "~/api/api-error";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { ActionForm } from "~/forms/action-form";
import { useTeam } from "~/inbox/data/use-team";
import { NOTICES_ARE_OFF } from "~/inbox/wording/words";
import { Banner } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { noticesForm } from "./settings-forms";
import { useSaveEdits } from "./use-save-edits";

async function sendTestMail() {
  const { accepted, refused } = (await api("POST /settings/test-mail", { timeoutMs: LONG_TIMEOUT_MS })).data;
  if (refused.length === 0) return `Sent to ${accepted.join(", ")}.`;
  throw new ApiError(
    200,
    `The mail server refused ${refused.join(", ")}. It took the test for ${accepted.join(", ")}.`,
  );
}

export function NoticesPanel() {
  const { settings, canSendMail, hasWebhook } = useTeam();
  const save = useSaveEdits();
  const recipients = settings.recipients.join(", ");

  // Each field is keyed by its stored value, so that a colleague's change replaces it.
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
          {(errors) => (
            <>
              <TextField
                key={recipients}
                label="Who is notified"
                name="recipients"
                inputMode="email"
                placeholder="All admins"
                hint="Addresses with commas between them. Leave it empty to notify every admin."
                defaultValue={recipients}
                error={errors.recipients}
              />
              <Checkbox
                key={String(settings.sendsReceipts)}
                name="sendsReceipts"
                defaultChecked={settings.sendsReceipts}
              >
                Send visitors a receipt with their reference
              </Checkbox>
            </>
          )}
        </ActionForm>
      </Panel>
      {canSendMail && (
        <Panel heading="Test e-mail" lead="Check that mail reaches those who are notified.">
          <ActionForm
            schema={z.object({})}
            action={sendTestMail}
            label="Send a test e-mail"
            variant="secondary"
          />
        </Panel>
      )}
    </>
  );
}
