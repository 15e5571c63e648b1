import { signatureSchema } from "@contract/mail";
import { ActionForm } from "~/forms/action-form";
import { useMailSetup } from "~/inbox/data/use-team";
import { Panel } from "~/ui/panel";
import { LongTextField } from "./long-text-field";

export function SignaturePanel() {
  const { signature, saveSignature } = useMailSetup();
  return (
    <Panel heading="Your signature" lead="It is added below each reply that you send from the inbox.">
      <ActionForm
        schema={signatureSchema}
        action={(body) => saveSignature(body).then(() => "Your signature is saved.")}
        label="Save signature"
      >
        {(errors) => (
          <LongTextField
            label="Signature"
            name="signature"
            defaultValue={signature}
            error={errors.signature}
          />
        )}
      </ActionForm>
    </Panel>
  );
}
