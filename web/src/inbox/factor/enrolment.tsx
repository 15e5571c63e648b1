import { useState } from "react";
import type * as z from "zod/mini";
import { codeSchema, enrolmentSchema, type NewSecret } from "@contract/user";
import { ApiError } from "~/api/api-error";
import { api } from "~/api/client";
import { CodeField } from "~/auth/code-field";
import { PasswordField } from "~/auth/password-field";
import { ActionForm } from "~/forms/action-form";
import { focusOnMount } from "~/ui/focus-on-mount";
import { QrCode } from "./qr-code";
import { RecoveryCodes } from "./recovery-codes";

interface EnrolmentProps {
  /** There is a factor already, which must give a code. */
  isReplacing?: boolean;
  onDone: () => void;
  onCancel?: () => void;
}

/** The password, then the QR code and its first code, then the recovery codes. */
export function Enrolment({ isReplacing, onDone, onCancel }: EnrolmentProps) {
  const [secret, setSecret] = useState<NewSecret>();
  const [codes, setCodes] = useState<string[]>();
  // It may also have been switched on in another tab.
  const [hasFactor, setHasFactor] = useState(isReplacing);

  async function begin(body: z.output<typeof enrolmentSchema>) {
    try {
      setSecret((await api("POST /users/me/second-factor", { body })).data);
    } catch (error) {
      if (hasFactor || !(error instanceof ApiError && error.errors.code)) throw error;
      setHasFactor(true);
    }
    return undefined;
  }

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;

  if (!secret) {
    return (
      <ActionForm key="password" schema={enrolmentSchema} action={begin} label="Continue" onCancel={onCancel}>
        {(errors) => (
          <>
            <PasswordField
              ref={focusOnMount}
              label="Your password"
              name="password"
              autoComplete="current-password"
              error={errors.password}
            />
            {hasFactor && <CodeField label="Code from your present app" error={errors.code} />}
          </>
        )}
      </ActionForm>
    );
  }

  return (
    <ActionForm
      key="code"
      schema={codeSchema}
      action={async (body) =>
        void setCodes((await api("POST /users/me/second-factor/confirm", { body })).data.recoveryCodes)
      }
      label="Switch on"
      onCancel={onCancel ?? (() => setSecret(undefined))}
    >
      {(errors) => (
        <>
          <div className="flex flex-wrap items-center gap-x-5 gap-y-3">
            <QrCode text={secret.uri} label="QR code for your authenticator app" />
            <div className="min-w-48 flex-1">
              <p>
                Scan this with an authenticator app, or{" "}
                <a href={secret.uri} className="link underline">
                  open one on this device
                </a>
                . You can also type this key into it:
              </p>
              <code translate="no" className="mt-2 block font-mono text-ink select-all">
                {secret.secret.replace(/.{4}\B/g, "$& ")}
              </code>
            </div>
          </div>
          <CodeField
            ref={focusOnMount}
            inputMode="numeric"
            hint="The six digits that the app now shows."
            error={errors.code}
          />
        </>
      )}
    </ActionForm>
  );
}
