import { useState, type ReactNode } from "react";
import type * as z from "zod/mini";
import { describeError } from "~/api/client";
import { Banner } from "~/ui/banner";
import { Button, type ButtonLook } from "~/ui/button";
import { SubmitButton } from "~/ui/submit-button";
import { FormErrors } from "~/ui/field";
import { useForm } from "./use-form";

interface ActionFormProps<Schema extends z.ZodMiniType> extends Pick<ButtonLook, "variant"> {
  schema: Schema;
  /** Resolves to the words that confirm it, or to nothing if it was called off. */
  action: (values: z.output<Schema>, form: HTMLFormElement) => Promise<string | void>;
  label: string;
  onCancel?: () => void;
  children?: ReactNode;
}

const NO_RESPONSE = "The server did not respond, so this may not have been done. Please try again.";

/** A few fields, one button, and what came of it. */
export function ActionForm<Schema extends z.ZodMiniType>({
  schema,
  action,
  label,
  variant,
  onCancel,
  children,
}: ActionFormProps<Schema>) {
  const [confirmation, confirm] = useState<string>();
  const { formProps, errors, failure, isSubmitting } = useForm(schema, async (values, form) => {
    confirm(undefined);
    confirm((await action(values, form)) ?? undefined);
  });
  return (
    <form {...formProps} onInput={() => confirm(undefined)} className="mt-4 grid grid-cols-1 gap-4">
      <FormErrors value={errors}>{children}</FormErrors>
      {failure && <Banner tone="failure">{describeError(failure, NO_RESPONSE)}</Banner>}
      {confirmation && <Banner tone="success">{confirmation}</Banner>}
      <div className="flex gap-2">
        <SubmitButton variant={variant} size="compact" isSubmitting={isSubmitting}>
          {label}
        </SubmitButton>
        {onCancel && (
          <Button variant="quiet" size="compact" disabled={isSubmitting} onClick={onCancel}>
            Cancel
          </Button>
        )}
      </div>
    </form>
  );
}
