import { useState } from "react";
import { pluralise } from "@contract/figures";
import { codeSchema } from "@contract/user";
import { api } from "~/api/client";
import { useFetched } from "~/api/use-fetched";
import { CodeField } from "~/auth/code-field";
import { ActionForm } from "~/forms/action-form";
import { useTeam } from "~/inbox/data/use-team";
import { LoadFailure } from "~/inbox/page/load-failure";
import { showToast } from "~/inbox/toasts/toast";
import { Button } from "~/ui/button";
import { focusOnMount } from "~/ui/focus-on-mount";
import { Panel } from "~/ui/panel";
import { Enrolment } from "./enrolment";

const fetchFactor = async () => (await api("GET /users/me/second-factor")).data;

export function FactorPanel() {
  const { value: factor, ...loading } = useFetched(fetchFactor);
  const { settings } = useTeam();
  const [step, setStep] = useState<"enrolling" | "removing">();

  function finish() {
    setStep(undefined);
    loading.reload();
  }

  async function remove(body: { code: string }) {
    await api("POST /users/me/second-factor/remove", { body });
    showToast("success", { text: "Your second factor is off" });
    finish();
    return undefined;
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
      {step === "enrolling" && <Enrolment isReplacing={factor?.isOn} onDone={finish} onCancel={finish} />}
      {step === "removing" && (
        <ActionForm schema={codeSchema} action={remove} label="Switch off" variant="danger" onCancel={finish}>
          {(errors) => <CodeField ref={focusOnMount} error={errors.code} />}
        </ActionForm>
      )}
      {factor && !step && (
        <div className="mt-4 flex flex-wrap gap-2">
          <Button
            variant={factor.isOn ? "secondary" : "primary"}
            size="compact"
            onClick={() => setStep("enrolling")}
          >
            {factor.isOn ? "Replace it, with new recovery codes" : "Set up a second factor"}
          </Button>
          {factor.isOn && !settings.requiresSecondFactor && (
            <Button variant="quiet" size="compact" onClick={() => setStep("removing")}>
              Remove it
            </Button>
          )}
        </div>
      )}
    </Panel>
  );
}
