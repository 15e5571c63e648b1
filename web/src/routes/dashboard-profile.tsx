import { ProfileForms } from "~/auth/profile-forms";
import { Page } from "~/inbox/page/page";
import { SignaturePanel } from "~/inbox/settings/signature-panel";

export default function Profile() {
  return (
    <Page title="Profile">
      <ProfileForms>
        <SignaturePanel />
      </ProfileForms>
    </Page>
  );
}
