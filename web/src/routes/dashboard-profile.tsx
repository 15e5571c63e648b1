export { ProfilePage as default } from "~/inbox/settings/profile-page";
