import { addressSchema } from "@contract/user";
import { useState } from "react";
import { Link } from "react-router-dom";
import { reasonFor } from "~/api/api-error";
import { api } from "~/api/client";
import { paths } from "~/content/paths";
import { useForm } from "~/forms/use-form";
import { Banner } from "~/ui/banner";
import { TextField } from "~/ui/field";
import { SubmitButton } from "~/ui/submit-button";
import { AuthPage } from "./auth-page";

export function ForgotPasswordForm() {
  const [askedFor, setAskedFor] = useState<string>();
  const { formProps, errors, failure, isSubmitting, isReady } = useForm(addressSchema, async (body) => {
    setAskedFor(undefined);
    await api("POST /users/forgot-password", { body });
    setAskedFor(body.email);
  });

  return (
    <AuthPage heading="Reset your password" lead="We will email you a link to choose a new one.">
      <form {...formProps} className="grid gap-5">
        {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
        {askedFor && <Banner tone="success">If {askedFor} has an account, a link is on its way.</Banner>}
        <TextField
          label="Email"
          name="email"
          type="email"
          autoComplete="username"
          required
          error={errors.email}
        />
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
