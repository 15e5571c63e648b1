import { useEffect, useState } from "react";
import { Link, useLocation } from "react-router-dom";
import * as z from "zod/mini";
import { ACCOUNT_HEADER } from "@contract/site";
import { addressSchema, passwordResetSchema } from "@contract/user";
import { paths } from "@schema/paths";
import { api, ApiError, describeError } from "~/api/client";
import { useForm } from "~/forms/use-form";
import { Banner, focusOnMount } from "~/ui/banner";
import { buttonClass } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";
import { AuthPage } from "./auth-page";
import { refreshCurrentUser, type LoginState } from "./current-user";
import { EmailField, NewPasswordField } from "./fields";

export function ForgotPasswordForm() {
  const [requestedEmail, setRequestedEmail] = useState<string>();
  const { search } = useLocation();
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
          <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
            If {requestedEmail} has an account, we are mailing it a link, which works for an hour. If none
            comes, too many were asked for, or mail is failing: an admin can see that under Team in Settings.
          </Banner>
        )}
        <EmailField error={errors.email} />
        <SubmitButton isSubmitting={isSubmitting} disabled={!isReady} className="mt-2">
          Send the link
        </SubmitButton>
        <Link to={paths.login + (isReady ? search : "")} className="link justify-self-start text-ui">
          Back to sign in
        </Link>
      </form>
    </AuthPage>
  );
}

const typedPart = z.omit(passwordResetSchema, { code: true });

const isLinkRefused = (error: unknown) => error instanceof ApiError && "code" in error.errors;

/** Undefined until the API has answered. If it cannot, the form is shown, and setting the password finds out. */
function useIsLinkDead(code: string) {
  const [isDead, setIsDead] = useState<boolean>();
  useEffect(() => {
    api("POST /users/reset-password/check", { body: { code } }).then(
      () => setIsDead(false),
      (error: unknown) => setIsDead(isLinkRefused(error)),
    );
  }, [code]);
  return isDead;
}

const DeadLink = () => (
  <AuthPage heading="Choose a password" lead="A link works once, for an hour.">
    <div className="grid gap-5">
      {/* An earlier try may have worked, with only its response lost. */}
      <Banner tone="failure" ref={focusOnMount} tabIndex={-1}>
        This link has expired or has been used already. If you set a password with it, sign in with that.
      </Banner>
      <Link to={paths.resetPassword} className={buttonClass()}>
        Ask for a new link
      </Link>
      <Link
        to={paths.login}
        state={{ account: "" } satisfies LoginState}
        className="link justify-self-start text-ui"
      >
        Sign in
      </Link>
    </div>
  </AuthPage>
);

export function NewPasswordForm({ code }: { code: string }) {
  const isLinkDead = useIsLinkDead(code);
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

  if (isLinkDead || isLinkRefused(failure)) return <DeadLink />;
  return (
    <AuthPage heading="Choose a password" lead="Setting it signs you out on every device.">
      {isLinkDead === undefined ? (
        <p role="status">Checking your link…</p>
      ) : done ? (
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
          {failure && <Banner tone="failure">{describeError(failure)}</Banner>}
          <NewPasswordField error={errors.newPassword} />
          <SubmitButton isSubmitting={isSubmitting} className="mt-2">
            Set password
          </SubmitButton>
        </form>
      )}
    </AuthPage>
  );
}
