import { useSearchParams } from "react-router-dom";
import { paths } from "@schema/paths";
import { ForgotPasswordForm, NewPasswordForm } from "~/auth/password-reset";
import { useHydrated } from "~/browser/hooks";
import { pageMeta } from "~/site/meta";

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
  return useHydrated() && code ? <NewPasswordForm key={code} code={code} /> : <ForgotPasswordForm />;
}
