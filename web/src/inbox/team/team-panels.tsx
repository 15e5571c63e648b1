import { invitationSchema, type Invitation } from "@contract/team";
import type { User } from "@contract/user";
import { useState } from "react";
import { api, LONG_TIMEOUT_MS } from "~/api/client";
import { useFetched } from "~/api/use-fetched";
import { ActionForm } from "~/forms/action-form";
import { useTeam } from "~/inbox/data/use-team";
import { useTeamVersion } from "~/inbox/data/use-team-version";
import { reportFailure, showToast } from "~/inbox/toasts/toast";
import { Button } from "~/ui/button";
import { TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { ColleagueList, type Listed } from "./colleague-list";
import { RemoveQuestion } from "./remove-question";
import { RequirementPanel } from "./requirement-panel";

const fetchColleagues = async () => (await api("GET /team")).data.data;

async function invite(body: Invitation, form?: HTMLFormElement) {
  const { user } = (await api("POST /team", { body, timeoutMs: LONG_TIMEOUT_MS })).data;
  form?.reset();
  return `A link to choose a password is on its way to ${user.email}. It works for an hour.`;
}

const inviteAgain = ({ email }: User) =>
  invite({ email, name: null }).then(
    (text) => showToast("success", { text }),
    (error: unknown) => reportFailure("Failed to send the link.", error),
  );

export function TeamPanels() {
  // The plain list stands in until the fuller one comes, or if it does not.
  const { colleagues } = useTeam();
  const details = useFetched(fetchColleagues, useTeamVersion()).value;
  const listed: Listed[] = colleagues.map((colleague) => ({
    ...details?.find(({ id }) => id === colleague.id),
    ...colleague,
  }));
  const [leaving, setLeaving] = useState<User>();

  const actionsFor = (colleague: Listed) =>
    colleague.role === "member" && (
      <>
        {colleague.hasPassword === false && (
          <Button
            variant="quiet"
            size="compact"
            aria-label={`Send ${colleague.name} a new link`}
            onClick={() => void inviteAgain(colleague)}
          >
            Send a new link
          </Button>
        )}
        <Button
          variant="quiet"
          size="compact"
          aria-label={`Remove ${colleague.name}`}
          onClick={() => setLeaving(colleague)}
        >
          Remove
        </Button>
      </>
    );

  return (
    <>
      <Panel
        heading="People"
        lead="Admins are made and removed by whoever runs the site, with the admin command."
      >
        <ColleagueList colleagues={listed} actionsFor={actionsFor} />
        {leaving && <RemoveQuestion member={leaving} onClose={() => setLeaving(undefined)} />}
      </Panel>
      <Panel
        heading="Invite a member"
        lead="A member can read, answer and trash every message, but cannot erase for good, import, export or change these settings."
      >
        <ActionForm schema={invitationSchema} action={invite} label="Send invitation">
          {(errors) => (
            <div className="grid gap-4 sm:grid-cols-2">
              <TextField
                label="Their email"
                name="email"
                type="email"
                autoComplete="off"
                error={errors.email}
              />
              <TextField
                label="Their name"
                name="name"
                aside="Optional"
                autoComplete="off"
                error={errors.name}
              />
            </div>
          )}
        </ActionForm>
      </Panel>
      <RequirementPanel lacking={listed.filter(({ hasSecondFactor }) => hasSecondFactor === false)} />
    </>
  );
}
