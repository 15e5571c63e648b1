import { Download } from "lucide";
import { useState } from "react";
import { encode } from "uqr";
import type * as z from "zod/mini";
import { pluralise } from "@contract/figures";
import { codeSchema, enrolmentSchema, type NewSecret } from "@contract/user";
import { ApiError } from "~/api/client";
import { CodeField, PasswordField } from "~/auth/fields";
import { download } from "~/browser/window";
import { company } from "~/company";
import { ActionForm } from "~/forms/action-form";
import { Button } from "~/inbox/components/buttons";
import { LoadFailure } from "~/inbox/components/page";
import { showSuccess } from "~/inbox/components/toasts";
import {
  confirmSecondFactor,
  removeSecondFactor,
  startSecondFactor,
  useSecondFactor,
} from "~/inbox/data/account";
import { useTeam } from "~/inbox/data/team";
import { Banner, focusOnMount } from "~/ui/banner";
import { Panel } from "~/ui/panel";

function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-48 flex-none rounded-md border border-line bg-white"
    >
      <path d={squares.join("")} />
    </svg>
  );
}

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const text = `Recovery codes for the ${company.name} inbox. Each works once.\n\n${codes.join("\n")}\n`;
  return (
    <div className="mt-4 grid gap-4">
      <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
        Your second factor is on, and your other devices are signed out.
      </Banner>
      <p>
        Keep these recovery codes somewhere safe. Each signs you in once without your phone, and they are not
        shown again.
      </p>
      <ul
        translate="no"
        aria-label="Recovery codes"
        className="grid grid-cols-2 gap-y-1.5 rounded-md bg-mist p-4 text-center font-mono text-ink"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button
          icon={Download}
          variant="secondary"
          onClick={() => download("recovery-codes.txt", new Blob([text], { type: "text/plain" }))}
        >
          Download
        </Button>
        <Button onClick={onDone}>I have saved them</Button>
      </div>
    </div>
  );
}

interface SecondFactorSetupProps {
  /** The user already has a second factor, and must enter a code from it. */
  isReplacing?: boolean;
  onDone: () => void;
  onCancel?: () => void;
}

/** The password, then the QR code and its first code, then the recovery codes. */
export function SecondFactorSetup({ isReplacing, onDone, onCancel }: SecondFactorSetupProps) {
  const [secret, setSecret] = useState<NewSecret>();
  const [codes, setCodes] = useState<string[]>();
  // It may also have been switched on in another tab.
  const [hasFactor, setHasFactor] = useState(isReplacing);

  async function begin(body: z.output<typeof enrolmentSchema>) {
    try {
      setSecret(await startSecondFactor(body));
    } catch (error) {
      if (hasFactor || !(error instanceof ApiError && error.errors.code)) throw error;
      setHasFactor(true);
    }
  }

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;

  if (!secret) {
    return (
      <ActionForm key="password" schema={enrolmentSchema} action={begin} label="Continue" onCancel={onCancel}>
        <PasswordField
          ref={focusOnMount}
          label="Your password"
          name="password"
          autoComplete="current-password"
        />
        {hasFactor && <CodeField label="Code from your present app" />}
      </ActionForm>
    );
  }

  return (
    <ActionForm
      key="code"
      schema={codeSchema}
      action={(body) => confirmSecondFactor(body).then(setCodes)}
      label="Switch on"
      onCancel={onCancel ?? (() => setSecret(undefined))}
    >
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
      <CodeField ref={focusOnMount} inputMode="numeric" hint="The six digits that the app now shows." />
    </ActionForm>
  );
}

export function SecondFactorPanel() {
  const { value: factor, ...loading } = useSecondFactor();
  const { settings } = useTeam();
  const [step, setStep] = useState<"enrolling" | "removing">();

  function finish() {
    setStep(undefined);
    loading.reload();
  }

  async function remove(body: { code: string }) {
    await removeSecondFactor(body);
    showSuccess("Your second factor is off");
    finish();
  }

  return (
    <Panel
      heading="Second factor"
      lead="With it, signing in takes a code from an app on your phone as well as your password."
      aside={
        factor &&
        (factor.isOn ? `On, with ${pluralise(factor.recoveryCodesLeft, "recovery code")} left` : "Off")
      }
    >
      <LoadFailure {...loading} />
      {step === "enrolling" && (
        <SecondFactorSetup isReplacing={factor?.isOn} onDone={finish} onCancel={finish} />
      )}
      {step === "removing" && (
        <ActionForm schema={codeSchema} action={remove} label="Switch off" variant="danger" onCancel={finish}>
          <CodeField ref={focusOnMount} />
        </ActionForm>
      )}
      {factor && !step && (
        <div className="mt-4 flex flex-wrap gap-2">
          <Button variant={factor.isOn ? "secondary" : "primary"} onClick={() => setStep("enrolling")}>
            {factor.isOn ? "Replace it, with new recovery codes" : "Set up a second factor"}
          </Button>
          {factor.isOn && !settings.requiresSecondFactor && (
            <Button variant="quiet" onClick={() => setStep("removing")}>
              Remove it
            </Button>
          )}
        </div>
      )}
    </Panel>
  );
}
