import { DIGEST_HOUR } from "@contract/user";
import { company } from "~/company/company";
import { ActionForm } from "~/forms/action-form";
import { usePreferences } from "~/inbox/data/use-preferences";
import { useTeam } from "~/inbox/data/use-team";
import { LoadFailure } from "~/inbox/page/load-failure";
import { NOTICES_ARE_OFF } from "~/inbox/wording/words";
import { Banner } from "~/ui/banner";
import { Checkbox } from "~/ui/checkbox";
import { Panel } from "~/ui/panel";
import { preferencesForm } from "./settings-forms";

export function RemindersPanel() {
  const { preferences, save, ...loading } = usePreferences();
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
          action={(chosen) => save(chosen).then(() => "Your reminders are saved.")}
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
