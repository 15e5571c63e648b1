import { useEffect, useState } from "react";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { isOnTeam } from "@contract/site";
import { credentialsSchema, type Credentials } from "@contract/user";
import { paths } from "@schema/paths";
import { api, ApiError, describeError } from "~/api/client";
import { useHydrated } from "~/browser/hooks";
import { useForm } from "~/forms/use-form";
import { Banner, focusOnMount } from "~/ui/banner";
import { SubmitButton } from "~/ui/submit-button";
import { AuthPage } from "./auth-page";
import { setCurrentUser, useCurrentUser, type LoginState, TURNED_AWAY } from "./current-user";
import { CodeField, EmailField, PasswordField } from "./fields";

export function LoginForm() {
  const navigate = useNavigate();
  const location = useLocation();
  // The prerendered page knows nothing of either.
  const isHydrated = useHydrated();
  const search = isHydrated ? location.search : "";
  const { hasEnded, account } = ((isHydrated && location.state) || {}) as LoginState;
  const [hasLoggedIn, setHasLoggedIn] = useState(false);
  const { user } = useCurrentUser({ isNeeded: true });
  const [asksForCode, setAsksForCode] = useState(false);
  const canOpenInbox = isOnTeam(user) && (account === undefined || hasLoggedIn);
  const { formProps, errors, failure, isSubmitting, isReady } = useForm(credentialsSchema, async (typed) => {
    try {
      if (!isOnTeam(await logIn(typed))) await navigate(paths.home, { state: TURNED_AWAY });
      setHasLoggedIn(true);
    } catch (error) {
      // Being asked for the code is no fault.
      if (asksForCode || !(error instanceof ApiError && error.errors.code)) throw error;
      setAsksForCode(true);
    }
  });

  // Also passes on someone who follows a link from a mail while signed in.
  useEffect(() => {
    if (canOpenInbox) void navigate(nextPath(location.search), { replace: true });
  }, [canOpenInbox, navigate, location.search]);

  return (
    <AuthPage heading="Admin Access" lead="For authorized personnel only.">
      <form {...formProps} className="grid gap-5">
        {failure && <Banner tone="failure">{describeError(failure)}</Banner>}
        {hasEnded && !failure && (
          <Banner tone="note" role="status">
            Your sign-in has ended: it expired, or the account was signed out or changed. Sign in to carry on
            where you were.
          </Banner>
        )}
        <EmailField defaultValue={account} error={errors.email} />
        <PasswordField
          label="Password"
          name="password"
          autoComplete="current-password"
          error={errors.password}
        />
        {asksForCode && <CodeField ref={focusOnMount} error={errors.code} />}
        <SubmitButton isSubmitting={isSubmitting || canOpenInbox} disabled={!isReady} className="mt-2">
          Sign in
        </SubmitButton>
        <Link to={paths.resetPassword + search} className="link justify-self-start text-ui">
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

const COOKIES_BLOCKED =
  "Your browser is blocking cookies, and signing in needs one. Allow cookies for this site.";

async function logIn(credentials: Credentials) {
  const { data } = await api("POST /users/login", { body: credentials });
  // The types promise both, but a proxy or an older function may not.
  if (!data?.user) throw new ApiError(200, "No user data returned");
  if (!data.user.role) throw new ApiError(200, "User role not provided by server");

  await api("GET /users/me").catch((error: unknown) => {
    if (error instanceof ApiError && error.status === 401) throw new ApiError(401, COOKIES_BLOCKED);
  });
  setCurrentUser(data.user);
  return data.user;
}

const DASHBOARD_PATH = new RegExp(`^${paths.dashboard}(/[a-z]*)?([?#].*)?$`);

/** Where a colleague goes after login. Anyone can write a link, so `next` may name only a dashboard path. */
export function nextPath(search: string) {
  const next = new URLSearchParams(search).get("next") ?? "";
  return DASHBOARD_PATH.test(next) ? next : paths.dashboard;
}
