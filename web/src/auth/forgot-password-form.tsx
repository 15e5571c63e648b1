import { addressSchema } from "@contract/user";
import { useState } from "react";
import { Link } from "react-router-dom";
import { reasonFor } from "~/api/api-error";
import { api } from "~/api/client";
import { paths } from "~/routing/paths";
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
    <AuthPage heading="Reset your password" lead="Ask for a link by email to choose a new one.">
      <form {...formProps} className="grid gap-5">
        {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
        {askedFor && (
          <Banner tone="success">
            If {askedFor} has an account, we have tried to mail it a link, which works for an hour. If none
            comes, mail may be failing or too many were asked for: try later, or ask whoever runs this site.
          </Banner>
        )}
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
