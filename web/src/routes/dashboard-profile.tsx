import { ProfileForms } from "~/auth/profile-forms";
import { FactorPanel } from "~/inbox/factor/factor-panel";
import { Page } from "~/inbox/page/page";
import { RemindersPanel } from "~/inbox/settings/reminders-panel";
import { SignaturePanel } from "~/inbox/settings/signature-panel";

export default function Profile() {
  return (
    <Page title="Profile">
      <ProfileForms afterPassword={<FactorPanel />}>
        <SignaturePanel />
        <RemindersPanel />
      </ProfileForms>
    </Page>
  );
}
