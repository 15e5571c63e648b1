import * as Dialog from "@radix-ui/react-dialog";
import * as z from "zod/mini";
import { emailSchema, optionalText } from "@contract/fields";
import { MAX_LENGTH } from "@contract/limits";
import type { Message } from "@contract/message";
import { reasonFor } from "~/api/api-error";
import { useForm } from "~/forms/use-form";
import { Modal, SMALL_MODAL } from "~/inbox/components/dialogs";
import { useWrites } from "~/inbox/data/messages";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { TextField } from "~/ui/field";
import { SubmitButton } from "~/ui/submit-button";

export function CorrectDialog({
  message: { id, email, phone },
  onClose,
}: {
  message: Message;
  onClose: () => void;
}) {
  const writes = useWrites();
  // An address that is left as it was, even none, is not judged and not sent.
  const schema = z.object({
    email: z.pipe(
      z.transform((typed: string) => (typed.trim() === email ? undefined : typed)),
      z.optional(emailSchema),
    ),
    phone: optionalText("Phone", MAX_LENGTH.phone),
  });
  const { formProps, errors, failure, isSubmitting } = useForm(schema, (correction) =>
    writes.correct(id, correction).then(onClose),
  );

  return (
    <Modal onClose={onClose} className={SMALL_MODAL}>
      <Dialog.Title className="text-h4">Correct email or phone</Dialog.Title>
      <p className="mt-1 text-muted">
        Replies go to the new address. What was first typed stays in the history.
      </p>
      <form {...formProps} autoComplete="off" className="mt-4 grid gap-4">
        <TextField label="Email" name="email" inputMode="email" defaultValue={email} error={errors.email} />
        <TextField label="Phone" name="phone" type="tel" defaultValue={phone ?? ""} error={errors.phone} />
        {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
        <div className="mt-1 flex justify-end gap-2">
          <Button variant="quiet" size="compact" onClick={onClose}>
            Cancel
          </Button>
          <SubmitButton size="compact" isSubmitting={isSubmitting}>
            Save correction
          </SubmitButton>
        </div>
      </form>
    </Modal>
  );
}
