export { SettingsPage as default } from "~/inbox/settings/settings-page";
