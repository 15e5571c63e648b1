import { ProfileForms } from "~/auth/profile-forms";
import { Page } from "~/inbox/page/page";
import { RemindersPanel } from "~/inbox/settings/reminders-panel";
import { SignaturePanel } from "~/inbox/settings/signature-panel";

export default function Profile() {
  return (
    <Page title="Profile">
      <ProfileForms>
        <SignaturePanel />
        <RemindersPanel />
      </ProfileForms>
    </Page>
  );
}
