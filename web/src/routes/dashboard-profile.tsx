import { ProfileForms } from "~/auth/profile-forms";
import { Page } from "~/inbox/parts/page";

export default function Profile() {
  return (
    <Page title="Profile">
      <ProfileForms />
    </Page>
  );
}
