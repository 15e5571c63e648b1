import { ProfileForms } from "~/auth/profile-forms";
import { Page } from "~/inbox/components/page";
import { RemindersPanel, SignaturePanel } from "~/inbox/settings/profile-panels";
import { SecondFactorPanel } from "~/inbox/settings/second-factor";

export default function Profile() {
  return (
    <Page title="Profile">
      <ProfileForms afterPassword={<SecondFactorPanel />}>
        <SignaturePanel />
        <RemindersPanel />
      </ProfileForms>
    </Page>
  );
}
