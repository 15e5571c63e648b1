import { MIN_PASSWORD_LENGTH } from "@contract/limits";
import { passwordResetSchema } from "@contract/user";
import { useState } from "react";
import { Link } from "react-router-dom";
import * as z from "zod/mini";
import { reasonFor } from "~/api/api-error";
import { api } from "~/api/client";
import { paths } from "~/content/paths";
import { useForm } from "~/forms/use-form";
import { Banner } from "~/ui/banner";
import { buttonClass } from "~/ui/button";
import { focusOnMount } from "~/ui/focus-on-mount";
import { SubmitButton } from "~/ui/submit-button";
import { AuthPage } from "./auth-page";
import { refreshCurrentUser } from "./current-user";
import { PasswordField } from "./password-field";

const typedPart = z.omit(passwordResetSchema, { code: true });

export function NewPasswordForm({ code }: { code: string }) {
  const [isDone, setIsDone] = useState(false);
  const { formProps, errors, failure, isSubmitting } = useForm(typedPart, async (typed) => {
    await api("POST /users/reset-password", { body: { ...typed, code } });
    // That ended every sign-in of the account, perhaps this browser's too.
    await refreshCurrentUser();
    setIsDone(true);
  });

  return (
    <AuthPage heading="Choose a password" lead="Setting it signs you out on every device.">
      {isDone ? (
        <div className="grid gap-5">
          <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
            Your password is set.
          </Banner>
          <Link to={paths.login} className={buttonClass()}>
            Sign in
          </Link>
        </div>
      ) : (
        <form {...formProps} className="grid gap-5">
          {failure && (
            <Banner tone="failure">
              <p>{reasonFor(failure)}</p>
              <Link to={paths.resetPassword} className="font-medium underline">
                Ask for a new link
              </Link>
            </Banner>
          )}
          <PasswordField
            label="New password"
            name="newPassword"
            autoComplete="new-password"
            hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
            error={errors.newPassword}
          />
          <SubmitButton isSubmitting={isSubmitting} className="mt-2">
            Set password
          </SubmitButton>
        </form>
      )}
    </AuthPage>
  );
}
