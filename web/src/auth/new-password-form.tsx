import { MIN_PASSWORD_LENGTH } from "@contract/limits";
import { ACCOUNT_HEADER } from "@contract/site";
import { passwordResetSchema } from "@contract/user";
import { useState } from "react";
import { Link } from "react-router-dom";
import * as z from "zod/mini";
import { reasonFor } from "~/api/api-error";
import { api } from "~/api/client";
import { paths } from "~/routing/paths";
import { useForm } from "~/forms/use-form";
import { Banner } from "~/ui/banner";
import { buttonClass } from "~/ui/button";
import { focusOnMount } from "~/ui/focus-on-mount";
import { SubmitButton } from "~/ui/submit-button";
import { AuthPage } from "./auth-page";
import { refreshCurrentUser } from "./current-user";
import type { LoginState } from "./login-state";
import { PasswordField } from "./password-field";

const typedPart = z.omit(passwordResetSchema, { code: true });

export function NewPasswordForm({ code }: { code: string }) {
  const [done, setDone] = useState<LoginState>();
  const { formProps, errors, failure, isSubmitting } = useForm(typedPart, async (typed) => {
    let account = "";
    await api("POST /users/reset-password", {
      body: { ...typed, code },
      onHeaders: (headers) => (account = decodeURIComponent(headers.get(ACCOUNT_HEADER) ?? "")),
    });
    // That ended every sign-in of the account, perhaps this browser's too.
    await refreshCurrentUser();
    setDone({ account });
  });

  return (
    <AuthPage heading="Choose a password" lead="Setting it signs you out on every device.">
      {done ? (
        <div className="grid gap-5">
          <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
            Your password is set.
          </Banner>
          <Link to={paths.login} state={done} className={buttonClass()}>
            Sign in
          </Link>
        </div>
      ) : (
        <form {...formProps} className="grid gap-5">
          {failure && (
            <Banner tone="failure">
              <p>{reasonFor(failure)}</p>
              {/* The first try may have worked, with only its response lost. */}
              <p>If you have just set a password with this link, try signing in with the new one.</p>
              <p className="flex flex-wrap gap-x-5 font-medium *:py-1 *:underline">
                <Link to={paths.login} state={{ account: "" } satisfies LoginState}>
                  Sign in
                </Link>
                <Link to={paths.resetPassword}>Ask for a new link</Link>
              </p>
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
