import type { ReactNode } from "react";
import * as z from "zod/mini";
import { pluralise } from "@contract/figures";
import { MIN_PASSWORD_LENGTH } from "@contract/limits";
import { passwordChangeSchema, profileSchema } from "@contract/user";
import { api, renewingCookie } from "~/api/client";
import { ActionForm } from "~/forms/action-form";
import { TextField } from "~/ui/field";
import { Panel } from "~/ui/panel";
import { setCurrentUser, useCurrentUser } from "./current-user";
import { PasswordField } from "./fields";

async function saveName(body: z.output<typeof profileSchema>) {
  setCurrentUser((await api("PATCH /users/me", { body })).data.user);
  return "Your name is saved.";
}

async function changePassword(body: z.output<typeof passwordChangeSchema>, form: HTMLFormElement) {
  await renewingCookie(api("POST /users/me/password", { body }));
  form.reset();
  return "Your password is changed, and your other devices are signed out.";
}

async function signOutOthers() {
  const { ended } = (await api("POST /users/logout-others")).data;
  if (ended === 0) return "No other device was signed in.";
  return `Signed out ${pluralise(ended, "other device")}.`;
}

/** `children` follow the name. */
export function ProfileForms({ children, afterPassword }: { children: ReactNode; afterPassword: ReactNode }) {
  const { user } = useCurrentUser();
  return (
    <div className="mt-5 grid max-w-2xl grid-cols-1 gap-4">
      <Panel heading="Your name" lead="Customers see it on your replies, and colleagues on your notes.">
        <ActionForm schema={profileSchema} action={saveName} label="Save name">
          {(errors) => (
            <TextField
              label="Display name"
              name="name"
              autoComplete="name"
              defaultValue={user?.name}
              error={errors.name}
            />
          )}
        </ActionForm>
      </Panel>
      {children}
      <Panel heading="Password" lead={`You sign in as ${user?.email}.`}>
        <ActionForm schema={passwordChangeSchema} action={changePassword} label="Change password">
          {(errors) => (
            <>
              {/* Tells a password manager which entry to update. */}
              <input hidden readOnly autoComplete="username" value={user?.email ?? ""} />
              <PasswordField
                label="Current password"
                name="currentPassword"
                autoComplete="current-password"
                error={errors.currentPassword}
              />
              <PasswordField
                label="New password"
                name="newPassword"
                autoComplete="new-password"
                hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
                error={errors.newPassword}
              />
            </>
          )}
        </ActionForm>
      </Panel>
      {afterPassword}
      <Panel
        heading="Other devices"
        lead="End every sign-in but this one, such as on a lost phone or a shared computer."
      >
        <ActionForm
          schema={z.object({})}
          action={signOutOthers}
          label="Sign out other devices"
          variant="secondary"
        />
      </Panel>
    </div>
  );
}
