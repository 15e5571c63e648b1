import type { Faults } from "@contract/faults";
import { useState, type ReactNode } from "react";
import type * as z from "zod/mini";
import { reasonFor } from "~/api/api-error";
import { Banner } from "./banner";
import type { ButtonLook } from "./button";
import { SubmitButton } from "./submit-button";
import { useForm } from "./use-form";

interface ActionFormProps<Schema extends z.ZodMiniType> extends Pick<ButtonLook, "variant"> {
  schema: Schema;
  /** Resolves to the words that confirm it. */
  action: (values: z.output<Schema>, form: HTMLFormElement) => Promise<string>;
  label: string;
  children?: (faults: Faults) => ReactNode;
}

/** A few fields, one button, and what came of it. */
export function ActionForm<Schema extends z.ZodMiniType>({
  schema,
  action,
  label,
  variant,
  children,
}: ActionFormProps<Schema>) {
  const [confirmation, confirm] = useState<string>();
  const { formProps, faults, failure, isSubmitting } = useForm(schema, async (values, form) => {
    confirm(undefined);
    confirm(await action(values, form));
  });
  return (
    <form {...formProps} onInput={() => confirm(undefined)} className="mt-4 grid grid-cols-1 gap-4">
      {children?.(faults)}
      {failure && <Banner tone="failure">{reasonFor(failure)}</Banner>}
      {confirmation && <Banner tone="success">{confirmation}</Banner>}
      <SubmitButton
        variant={variant}
        size="compact"
        isSubmitting={isSubmitting}
        className="justify-self-start"
      >
        {label}
      </SubmitButton>
    </form>
  );
}
