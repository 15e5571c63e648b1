import { useRef, useState, type FormEvent } from "react";
import type * as z from "zod/mini";
import { toFieldErrors, type FieldErrors } from "@contract/fields";
import { ApiError } from "~/api/client";
import { useHydrated } from "~/browser/hooks";

export function readValues(form: HTMLFormElement) {
  const texts = [...new FormData(form)].filter(([, value]) => typeof value === "string");
  return Object.fromEntries(texts) as Record<string, string>;
}

/**
 * Checks a form against the schema that the API uses, then submits it, one submission at a time.
 * The fields stay uncontrolled, which keeps whatever was typed before the page's script arrived.
 */
export function useForm<Schema extends z.ZodMiniType>(
  schema: Schema,
  submit: (values: z.output<Schema>, form: HTMLFormElement) => Promise<void> | void,
) {
  const isReady = useHydrated();
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failure, setFailure] = useState<Error>();
  const [isSubmitting, setIsSubmitting] = useState(false);
  const isBusy = useRef(false);

  /** False if none of the errors has a field to stand beside. */
  function showErrors(form: HTMLFormElement, found: FieldErrors) {
    setErrors(found);
    const first = [...form.querySelectorAll<HTMLInputElement>("[name]")].find(({ name }) => name in found);
    first?.focus();
    return Boolean(first);
  }

  async function send(form: HTMLFormElement) {
    setFailure(undefined);
    const checked = schema.safeParse(readValues(form));
    showErrors(form, checked.success ? {} : toFieldErrors(checked.error));
    if (!checked.success) return;

    isBusy.current = true;
    setIsSubmitting(true);
    try {
      await submit(checked.data, form);
    } catch (error) {
      if (!(error instanceof ApiError && showErrors(form, error.errors))) setFailure(error as Error);
    } finally {
      isBusy.current = false;
      setIsSubmitting(false);
    }
  }

  const formProps = {
    method: "post",
    // Until then the browser's own checks are all there is.
    noValidate: isReady,
    onSubmit(event: FormEvent<HTMLFormElement>) {
      event.preventDefault();
      if (!isBusy.current) void send(event.currentTarget);
    },
    onChange({ target }: FormEvent) {
      const { [(target as HTMLInputElement).name]: cleared, ...others } = errors;
      if (cleared) setErrors(others);
      setFailure(undefined);
    },
  };
  return { formProps, errors, failure, isSubmitting, isReady };
}
