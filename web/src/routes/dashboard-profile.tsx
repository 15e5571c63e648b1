import { ProfileForms } from "~/auth/profile-forms";
import { Page } from "~/inbox/page/page";

export default function Profile() {
  return (
    <Page title="Profile">
      <ProfileForms />
    </Page>
  );
}
