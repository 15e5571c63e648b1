import { useState } from "react";
import { Link } from "react-router-dom";
import * as z from "zod/mini";
import { ACCOUNT_HEADER } from "@contract/site";
import { addressSchema, passwordResetSchema } from "@contract/user";
import { paths } from "@schema/paths";
import { api, describeError } from "~/api/client";
import { useForm } from "~/forms/use-form";
import { Banner, focusOnMount } from "~/ui/banner";
import { buttonClass, SubmitButton } from "~/ui/button";
import { AuthPage } from "./auth-page";
import { refreshCurrentUser, type LoginState } from "./current-user";
import { EmailField, NewPasswordField } from "./fields";

export function ForgotPasswordForm() {
  const [requestedEmail, setRequestedEmail] = useState<string>();
  const { formProps, errors, failure, isSubmitting, isReady } = useForm(addressSchema, async (body) => {
    setRequestedEmail(undefined);
    await api("POST /users/forgot-password", { body });
    setRequestedEmail(body.email);
  });

  return (
    <AuthPage heading="Reset your password" lead="Ask for a link by email to choose a new one.">
      <form {...formProps} className="grid gap-5">
        {failure && <Banner tone="failure">{describeError(failure)}</Banner>}
        {requestedEmail && (
          <Banner tone="success">
            If {requestedEmail} has an account, we have tried to mail it a link, which works for an hour. If
            none comes, mail may be failing or too many were asked for: try later, or ask whoever runs this
            site.
          </Banner>
        )}
        <EmailField error={errors.email} />
        <SubmitButton isSubmitting={isSubmitting} disabled={!isReady} className="mt-2">
          Send the link
        </SubmitButton>
        <Link to={paths.login} className="link justify-self-start text-ui">
          Back to sign in
        </Link>
      </form>
    </AuthPage>
  );
}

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
              <p>{describeError(failure)}</p>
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
          <NewPasswordField error={errors.newPassword} />
          <SubmitButton isSubmitting={isSubmitting} className="mt-2">
            Set password
          </SubmitButton>
        </form>
      )}
    </AuthPage>
  );
}
