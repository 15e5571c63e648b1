import { signatureSchema } from "@contract/mail";
import { DIGEST_HOUR } from "@contract/user";
import { company } from "~/company";
import { ActionForm } from "~/forms/action-form";
import { LongTextField } from "~/inbox/components/fields";
import { LoadFailure } from "~/inbox/components/page";
import { savePreferences, usePreferences } from "~/inbox/data/account";
import { useMailSetup, useTeam } from "~/inbox/data/team";
import { NOTICES_ARE_OFF } from "~/inbox/wording/names";
import { Banner } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { Panel } from "~/ui/panel";
import { preferencesForm } from "./forms";

export function SignaturePanel() {
  const { signature, saveSignature } = useMailSetup();
  return (
    <Panel heading="Your signature" lead="It is added below each reply that you send from the inbox.">
      <ActionForm
        schema={signatureSchema}
        action={(body) => saveSignature(body).then(() => "Your signature is saved.")}
        label="Save signature"
      >
        {(errors) => (
          <LongTextField
            label="Signature"
            name="signature"
            defaultValue={signature}
            error={errors.signature}
          />
        )}
      </ActionForm>
    </Panel>
  );
}

export function RemindersPanel() {
  const { value: preferences, ...loading } = usePreferences();
  const { canSendMail } = useTeam();
  return (
    <Panel
      heading="Your reminders"
      lead={`The digest comes at ${DIGEST_HOUR} am (${company.timeZone.replaceAll("_", " ")}), and only when something is waiting.`}
    >
      {!canSendMail && (
        <Banner tone="note" className="mt-4">
          {NOTICES_ARE_OFF}
        </Banner>
      )}
      <LoadFailure {...loading} />
      {preferences && (
        <ActionForm
          schema={preferencesForm}
          action={(chosen) => savePreferences(chosen).then(() => "Your reminders are saved.")}
          label="Save reminders"
        >
          {() => (
            <>
              <Checkbox name="mailsAssignments" defaultChecked={preferences.mailsAssignments}>
                Mail me when a message is assigned to me
              </Checkbox>
              <Checkbox name="mailsDigest" defaultChecked={preferences.mailsDigest}>
                Mail me a morning digest
              </Checkbox>
            </>
          )}
        </ActionForm>
      )}
    </Panel>
  );
}
