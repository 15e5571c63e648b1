import { Avatar } from "~/inbox/chips/avatar";
import { useTeam } from "~/inbox/data/use-team";
import { Page } from "~/inbox/page/page";
import { Panel } from "~/ui/panel";
import { MailPanel } from "./mail-panel";
import { NoticesPanel } from "./notices-panel";
import { RetentionPanel } from "./retention-panel";
import { SavedRepliesPanel } from "./saved-replies-panel";
import { SendersPanel } from "./senders-panel";
import { TopicOwnersPanel } from "./topic-owners-panel";

function AdminsPanel() {
  return (
    <Panel heading="Admins" lead="Whoever runs the site grants and revokes the role, with the admin command.">
      <ul className="mt-3">
        {useTeam().admins.map((admin) => (
          <li
            key={admin.id}
            className="flex items-center gap-3 border-t border-line py-3 leading-[1.35] last:pb-0"
          >
            <Avatar person={admin} className="size-8.5 bg-line text-ink" />
            <p translate="no" className="min-w-0 wrap-anywhere">
              <strong className="block font-medium">{admin.name}</strong> {admin.email}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function SettingsPage() {
  return (
    <Page title="Settings">
      <div className="mt-5 grid max-w-2xl grid-cols-1 gap-4">
        <MailPanel />
        <SavedRepliesPanel />
        <NoticesPanel />
        <TopicOwnersPanel />
        <SendersPanel />
        <RetentionPanel />
        <AdminsPanel />
      </div>
    </Page>
  );
}
