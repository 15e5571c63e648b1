import { useState, type ReactNode } from "react";
import * as z from "zod/mini";
import { pluralise } from "@contract/figures";
import { invitationSchema, type Colleague, type Invitation } from "@contract/team";
import type { User } from "@contract/user";
import { isUnfinished } from "@contract/workflow";
import { ActionForm } from "~/forms/action-form";
import { Button } from "~/inbox/components/buttons";
import { Avatar } from "~/inbox/components/chips";
import { ConfirmDialog } from "~/inbox/components/dialogs";
import { ColleagueOptions } from "~/inbox/components/selects";
import { reportFailure, showToast } from "~/inbox/components/toasts";
import { useRows } from "~/inbox/data/lists";
import { inviteMember, removeMember, useColleagueDetails, useSaveSettings, useTeam } from "~/inbox/data/team";
import { Field, TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { Select } from "~/ui/select";
import { SettingCheckbox } from "./forms";

/** Only an admin is told how each signs in. */
export type Listed = User & Partial<Colleague>;

function describeAccess({ role, hasPassword, hasSecondFactor }: Listed) {
  const waiting = role === "admin" ? "no password yet" : "invited";
  const access = hasPassword === false ? waiting : hasSecondFactor && "second factor on";
  return [role === "admin" ? "Admin" : "Member", access].filter(Boolean).join(", ");
}

interface ColleagueListProps {
  colleagues: Listed[];
  renderActions?: (colleague: Listed) => ReactNode;
}

export function ColleagueList({ colleagues, renderActions }: ColleagueListProps) {
  return (
    <ul className="mt-3">
      {colleagues.map((colleague) => (
        <li
          key={colleague.id}
          className="flex flex-wrap items-center gap-x-3 border-t border-line py-3 leading-[1.35] last:pb-0"
        >
          <Avatar person={colleague} className="size-8.5 bg-line text-ink" />
          <p className="min-w-0 flex-1 basis-48 wrap-anywhere">
            <strong translate="no" className="font-medium">
              {colleague.name}
            </strong>{" "}
            <span className="text-muted">· {describeAccess(colleague)}</span>
            <span translate="no" className="block">
              {colleague.email}
            </span>
          </p>
          <div className="-mr-3.5 ml-auto flex">{renderActions?.(colleague)}</div>
        </li>
      ))}
    </ul>
  );
}

export function RemoveMemberDialog({ member, onClose }: { member: User; onClose: () => void }) {
  const { user } = useTeam();
  const { rows, isComplete } = useRows();
  const [handTo, setHandTo] = useState(user.id);

  const unfinished = rows.filter((row) => row.ownerId === member.id && isUnfinished(row)).length;

  async function remove() {
    const handedOn = await removeMember(member.id, handTo);
    const detail = `${pluralise(handedOn, "message")} ${handTo ? "handed on" : "left without an owner"}.`;
    showToast("success", { text: `${member.name} removed`, detail: handedOn > 0 ? detail : undefined });
    onClose();
  }

  return (
    <ConfirmDialog
      title={`Remove ${member.name}?`}
      confirmLabel="Remove"
      failureText="Failed to finish the removal. Try again."
      onConfirm={remove}
      onCancel={onClose}
    >
      <p>They are signed out at once, on every device. Their notes and replies stay.</p>
      <Field
        label="Hand their work on to"
        hint={`${isComplete && unfinished > 0 ? pluralise(unfinished, "open message or follow-up", "open messages or follow-ups") : "Any open message or follow-up"}, and any topic that they own.`}
      >
        {(control) => (
          <Select {...control} isCompact value={handTo} onChange={({ target }) => setHandTo(target.value)}>
            <ColleagueOptions except={member.id} />
            <option value="">No owner</option>
          </Select>
        )}
      </Field>
    </ConfirmDialog>
  );
}

const requirementForm = z.object({ requiresSecondFactor: z.coerce.boolean() });

export function RequirementPanel({ lacking }: { lacking: User[] }) {
  const { user } = useTeam();
  const saveSettings = useSaveSettings();
  const names = lacking.map(({ id, name }) => (id === user.id ? "you" : name));
  return (
    <Panel
      heading="Signing in"
      lead="Anyone can set up a second factor in their Profile. Once it is required, whoever has none can do nothing but set one up."
    >
      <ActionForm
        schema={requirementForm}
        action={(chosen) => saveSettings(chosen).then(() => "Saved.")}
        label="Save requirement"
      >
        {() => (
          <>
            <SettingCheckbox name="requiresSecondFactor">Require a second factor of everyone</SettingCheckbox>
            {names.length > 0 && (
              <p className="text-muted">Still without one: {new Intl.ListFormat("en").format(names)}.</p>
            )}
          </>
        )}
      </ActionForm>
    </Panel>
  );
}

async function invite(body: Invitation, form?: HTMLFormElement) {
  const user = await inviteMember(body);
  form?.reset();
  return `A link to choose a password is on its way to ${user.email}. It works for an hour.`;
}

const inviteAgain = ({ email }: User) =>
  invite({ email, name: null }).then(
    (text) => showToast("success", { text }),
    (error: unknown) => reportFailure("Failed to send the link.", error),
  );

export function TeamPanels() {
  // The basic list shows until the details have loaded, or if they fail to.
  const { colleagues } = useTeam();
  const details = useColleagueDetails();
  const listed: Listed[] = colleagues.map((colleague) => ({
    ...details?.find(({ id }) => id === colleague.id),
    ...colleague,
  }));
  const [leaving, setLeaving] = useState<User>();

  const renderActions = (colleague: Listed) =>
    colleague.role === "member" && (
      <>
        {colleague.hasPassword === false && (
          <Button
            variant="quiet"
            aria-label={`Send ${colleague.name} a new link`}
            onClick={() => void inviteAgain(colleague)}
          >
            Send a new link
          </Button>
        )}
        <Button variant="quiet" aria-label={`Remove ${colleague.name}`} onClick={() => setLeaving(colleague)}>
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
        <ColleagueList colleagues={listed} renderActions={renderActions} />
        {leaving && <RemoveMemberDialog member={leaving} onClose={() => setLeaving(undefined)} />}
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
