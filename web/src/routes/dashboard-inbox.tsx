export { InboxPage as default } from "~/inbox/list/inbox-page";
