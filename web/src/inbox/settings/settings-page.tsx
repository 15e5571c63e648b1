import { DAYS_UNTIL_DISCARDED_ARE_ERASED } from "@contract/limits";
import type { Settings } from "@contract/settings";
import * as z from "zod/mini";
import { api } from "~/api/client";
import { ActionForm } from "~/forms/action-form";
import { Avatar } from "~/inbox/chips/avatar";
import { useTeam } from "~/inbox/data/use-team";
import { Page } from "~/inbox/page/page";
import { NOTICES_ARE_OFF } from "~/inbox/wording/words";
import { Banner } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { noticesForm, retentionForm } from "./settings-forms";

/** A mail server may take its time to refuse. */
const TEST_MAIL_TIMEOUT_MS = 60_000;

async function sendTestMail() {
  const { accepted, refused } = (await api("POST /settings/test-mail", { timeoutMs: TEST_MAIL_TIMEOUT_MS }))
    .data;
  return `Sent to ${accepted.join(", ")}.${refused.length > 0 ? ` The mail server refused ${refused.join(", ")}.` : ""}`;
}

export function SettingsPage() {
  const { settings, admins, canSendMail, hasWebhook, saveSettings } = useTeam();
  const recipients = settings.recipients.join(", ");

  async function save(body: Partial<Settings>) {
    await saveSettings(body);
    return "Saved.";
  }

  // Each field is keyed by its stored value, so that a colleague's change replaces it.
  return (
    <Page title="Settings">
      <div className="mt-5 grid max-w-2xl grid-cols-1 gap-4">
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
        <Panel
          heading="Retention"
          lead={`Trash, and what an admin marked as spam, is always erased after ${DAYS_UNTIL_DISCARDED_ARE_ERASED} days.`}
        >
          <ActionForm schema={retentionForm} action={save} label="Save retention">
            {(errors) => (
              <TextField
                key={settings.retentionDays}
                label="Days to keep every message"
                name="retentionDays"
                inputMode="numeric"
                placeholder="For good"
                hint="Older messages are erased each night, open ones too. Leave it empty to keep them."
                defaultValue={settings.retentionDays ?? ""}
                error={errors.retentionDays}
              />
            )}
          </ActionForm>
        </Panel>
        <Panel
          heading="Admins"
          lead="Whoever runs the site grants and revokes the role, with the admin command."
        >
          <ul className="mt-3">
            {admins.map((admin) => (
              <li
                key={admin.id}
                className="flex items-center gap-3 border-t border-line py-3 leading-[1.35] last:pb-0"
              >
                <Avatar person={admin} className="size-8.5 bg-line text-ink" />
                <p className="min-w-0 wrap-anywhere">
                  <strong className="block font-medium">{admin.name}</strong> {admin.email}
                </p>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </Page>
  );
}
