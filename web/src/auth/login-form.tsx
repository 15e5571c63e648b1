import { useEffect, useState } from "react";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { isOnTeam } from "@contract/site";
import { credentialsSchema } from "@contract/user";
import { ApiError, reasonFor } from "~/api/api-error";
import { useHydrated } from "~/browser/use-hydrated";
import { useForm } from "~/forms/use-form";
import { paths } from "~/routing/paths";
import { Banner } from "~/ui/banner";
import { TextField } from "~/ui/field";
import { focusOnMount } from "~/ui/focus-on-mount";
import { SubmitButton } from "~/ui/submit-button";
import { AuthPage } from "./auth-page";
import { CodeField } from "./code-field";
import { useCurrentUser } from "./current-user";
import { logIn } from "./log-in";
import type { LoginState } from "./login-state";
import { nextPath } from "./next-path";
import { PasswordField } from "./password-field";

export function LoginForm() {
  const navigate = useNavigate();
  const location = useLocation();
  const { search } = location;
  // The prerendered page knows nothing of it.
  const { hasEnded, account } = ((useHydrated() && location.state) || {}) as LoginState;
  const [hasLoggedIn, setHasLoggedIn] = useState(false);
  const { user } = useCurrentUser({ isNeeded: true });
  const [asksForCode, setAsksForCode] = useState(false);
  const mayEnter = isOnTeam(user) && (account === undefined || hasLoggedIn);
  const { formProps, errors, failure, isSubmitting, isReady } = useForm(credentialsSchema, async (typed) => {
    try {
      if (!isOnTeam(await logIn(typed))) await navigate(paths.home);
      setHasLoggedIn(true);
    } catch (error) {
      // Being asked for the code is no fault.
      if (asksForCode || !(error instanceof ApiError && error.errors.code)) throw error;
      setAsksForCode(true);
    }
  });

  // Also passes on someone who follows a link from a mail while signed in.
  useEffect(() => {
    if (mayEnter) void navigate(nextPath(search), { replace: true });
  }, [mayEnter, navigate, search]);

  return (
    <AuthPage heading="Admin Access" lead="For authorized personnel only.">
      <form {...formProps} className="grid gap-5">
        {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
        {hasEnded && !failure && (
          <Banner tone="note" role="status">
            Your sign-in has ended: it expired, or the account was signed out or changed. Sign in to carry on
            where you were.
          </Banner>
        )}
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          defaultValue={account}
          required
          error={errors.email}
        />
        <PasswordField
          label="Password"
          name="password"
          autoComplete="current-password"
          error={errors.password}
        />
        {asksForCode && <CodeField ref={focusOnMount} error={errors.code} />}
        <SubmitButton isSubmitting={isSubmitting || mayEnter} disabled={!isReady} className="mt-2">
          Sign in
        </SubmitButton>
        <Link to={paths.resetPassword} className="link justify-self-start text-ui">
          Forgot password?
        </Link>
      </form>
      <p className="mt-6 border-t border-line pt-6 text-ui text-muted">
        Looking for help or a course?{" "}
        <Link to={paths.contact} className="link underline">
          Contact us
        </Link>
      </p>
    </AuthPage>
  );
}
