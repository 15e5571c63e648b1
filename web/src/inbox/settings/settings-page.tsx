import { ArrowDownToLine, Hourglass, Mail, MessageSquareText, ScrollText, Split, Users } from "lucide";
import { useEffect, useState } from "react";
import { Link, useLocation } from "react-router-dom";
import { Page } from "~/inbox/components/page";
import { useTeam } from "~/inbox/data/team";
import { Icon } from "~/ui/icon";
import { InSection, Panel } from "~/ui/panel";
import { ImportPanels } from "./import-panels";
import { MailPanel, NoticesPanel, SavedRepliesPanel } from "./mail-panels";
import { RetentionPanel, SendersPanel, SpamPhrasesPanel, TopicOwnersPanel } from "./rule-panels";
import { LogPanel } from "./log-panel";
import { ColleagueList, TeamPanels } from "./team-panels";

const SECTIONS = [
  { id: "team", name: "Team", icon: Users, panels: [TeamPanels] },
  { id: "mail", name: "Mail", icon: Mail, panels: [MailPanel, NoticesPanel] },
  { id: "replies", name: "Replies", icon: MessageSquareText, panels: [SavedRepliesPanel] },
  { id: "sorting", name: "Sorting", icon: Split, panels: [TopicOwnersPanel, SendersPanel, SpamPhrasesPanel] },
  { id: "import", name: "Import", icon: ArrowDownToLine, panels: [ImportPanels] },
  { id: "erasure", name: "Erasure", icon: Hourglass, panels: [RetentionPanel] },
  { id: "log", name: "Log", icon: ScrollText, panels: [LogPanel] },
];

/** The last section that has reached the top third of the screen, or at the page's end the last of all. */
function sectionInView() {
  const sections = [...document.querySelectorAll("[data-section]")];
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  return (
    sections.findLast((section) => isAtEnd || section.getBoundingClientRect().top < innerHeight / 3) ??
    sections[0]
  )?.id;
}

/** One page, so that the browser's own search finds any setting, with a menu that stays in sight. */
function Sections() {
  const [current, setCurrent] = useState(SECTIONS[0]?.id);
  useEffect(() => {
    const follow = () => setCurrent(sectionInView());
    addEventListener("scroll", follow, { passive: true });
    return () => removeEventListener("scroll", follow);
  }, []);

  // The sections render after the page has loaded, so the browser cannot scroll to the hash itself.
  const { hash, key } = useLocation();
  useEffect(() => void document.getElementById(hash.slice(1))?.scrollIntoView(), [hash, key]);

  return (
    <div className="mt-4 grid grid-cols-1 items-start gap-x-10 xl:grid-cols-[10.5rem_minmax(0,44rem)]">
      <nav
        aria-label="Sections"
        className="flex flex-wrap gap-1.5 xl:sticky xl:top-6 xl:mt-1 xl:flex-col xl:gap-1"
      >
        {SECTIONS.map(({ id, name, icon }) => (
          <Link
            key={id}
            to={`#${id}`}
            replace
            aria-current={id === current ? "location" : undefined}
            className="flex h-11 items-center gap-2.5 rounded-md border border-line-strong bg-white px-3 hover:text-ink md:h-9.5 xl:border-transparent xl:bg-transparent xl:aria-[current]:border-line xl:aria-[current]:bg-white xl:aria-[current]:font-medium xl:aria-[current]:text-action"
          >
            <Icon node={icon} className="max-sm:hidden" />
            {name}
          </Link>
        ))}
      </nav>
      <div className="grid max-w-176 grid-cols-1 gap-10 max-xl:mt-6">
        {SECTIONS.map(({ id, name, panels }) => (
          <div key={id} id={id} data-section className="grid scroll-mt-18 grid-cols-1 gap-3 lg:scroll-mt-6">
            <h2 className="text-h4">{name}</h2>
            <InSection value>
              {panels.map((Panels, index) => (
                <Panels key={index} />
              ))}
            </InSection>
          </div>
        ))}
      </div>
    </div>
  );
}

export function SettingsPage() {
  const { isAdmin, colleagues } = useTeam();
  return (
    <Page title="Settings">
      {isAdmin ? (
        <Sections />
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
