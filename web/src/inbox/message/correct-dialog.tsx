import * as z from "zod/mini";
import { emailSchema, optionalText } from "@contract/fields";
import { MAX_LENGTH } from "@contract/limits";
import type { Message } from "@contract/message";
import { useForm } from "~/forms/use-form";
import { FormFooter, SmallModal } from "~/inbox/components/dialogs";
import { useCorrectMessage } from "~/inbox/data/messages";
import { TextField } from "~/ui/field";

export function CorrectDialog({ message, onClose }: { message: Message; onClose: () => void }) {
  const { id, email, phone } = message;
  const correct = useCorrectMessage();
  // An unchanged address, even an empty one, is neither validated nor sent.
  const schema = z.object({
    email: z.pipe(
      z.transform((typed: string) => (typed.trim() === email ? undefined : typed)),
      z.optional(emailSchema),
    ),
    phone: optionalText("Phone", MAX_LENGTH.phone),
  });
  const form = useForm(schema, (correction) => correct(id, correction).then(onClose));
  const { formProps, errors } = form;

  return (
    <SmallModal
      title="Correct email or phone"
      lead="Replies go to the new address. What was first typed stays in the history."
      onClose={onClose}
    >
      <form {...formProps} autoComplete="off" className="mt-4 grid gap-4">
        <TextField label="Email" name="email" inputMode="email" defaultValue={email} error={errors.email} />
        <TextField label="Phone" name="phone" type="tel" defaultValue={phone ?? ""} error={errors.phone} />
        <FormFooter label="Save correction" form={form} onCancel={onClose} />
      </form>
    </SmallModal>
  );
}
