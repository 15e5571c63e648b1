import { ArrowDownToLine, Hourglass, Mail, MessageSquareText, ScrollText, Split, Users } from "lucide";
import { useTeam } from "~/inbox/data/use-team";
import { ImportPanels } from "~/inbox/import/import-panels";
import { Page } from "~/inbox/page/page";
import { ColleagueList } from "~/inbox/team/colleague-list";
import { TeamPanels } from "~/inbox/team/team-panels";
import { Panel } from "~/ui/panel";
import { LogPanel } from "./log-panel";
import { MailPanel } from "./mail-panel";
import { NoticesPanel } from "./notices-panel";
import { RetentionPanel } from "./retention-panel";
import { SavedRepliesPanel } from "./saved-replies-panel";
import { Sections } from "./sections";
import { SendersPanel } from "./senders-panel";
import { TopicOwnersPanel } from "./topic-owners-panel";

function AdminSettings() {
  return (
    <Sections
      sections={[
        { id: "team", name: "Team", icon: Users, panels: <TeamPanels /> },
        {
          id: "mail",
          name: "Mail",
          icon: Mail,
          panels: [<MailPanel key="mail" />, <NoticesPanel key="notices" />],
        },
        { id: "replies", name: "Replies", icon: MessageSquareText, panels: <SavedRepliesPanel /> },
        {
          id: "sorting",
          name: "Sorting",
          icon: Split,
          panels: [<TopicOwnersPanel key="owners" />, <SendersPanel key="senders" />],
        },
        {
          id: "import",
          name: "Import",
          icon: ArrowDownToLine,
          panels: <ImportPanels />,
        },
        { id: "erasure", name: "Erasure", icon: Hourglass, panels: <RetentionPanel /> },
        { id: "log", name: "Log", icon: ScrollText, panels: <LogPanel /> },
      ]}
    />
  );
}

export function SettingsPage() {
  const { isAdmin, colleagues } = useTeam();
  return (
    <Page title="Settings">
      {isAdmin ? (
        <AdminSettings />
      ) : (
        <Panel
          heading="People"
          lead="Only an admin can change the shared settings or the team. Your own settings are in Profile."
          className="mt-5 max-w-2xl"
        >
          <ColleagueList colleagues={colleagues} />
        </Panel>
      )}
    </Page>
  );
}
