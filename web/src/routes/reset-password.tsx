import { useSearchParams } from "react-router-dom";
import { ForgotPasswordForm } from "~/auth/forgot-password-form";
import { NewPasswordForm } from "~/auth/new-password-form";
import { useHydrated } from "~/browser/use-hydrated";
import { paths } from "~/routing/paths";
import { pageMeta } from "~/site/meta/page-meta";

export const meta = () =>
  pageMeta({
    title: "Reset your password",
    description: "Choose a new password for the inbox.",
    path: paths.resetPassword,
    noindex: true,
  });

export default function ResetPassword() {
  const [parameters] = useSearchParams();
  // Firebase's own mails give the code this name, so they can lead here too.
  const code = parameters.get("oobCode");
  return useHydrated() && code ? <NewPasswordForm code={code} /> : <ForgotPasswordForm />;
}
