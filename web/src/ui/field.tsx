import { clsx } from "clsx";
import { ChevronDown, CircleAlert, type IconNode } from "lucide";
import { createContext, use, useId, type ComponentProps, type ReactNode } from "react";
import { Icon } from "./icon";

export const CONTROL =
  "w-full min-w-0 rounded-md border border-edge bg-white text-ink -outline-offset-1 aria-invalid:border-danger aria-invalid:ring-1 aria-invalid:ring-danger aria-invalid:outline-danger aria-invalid:ring-inset";

/** A form's errors by name, from which each field inside takes its own. */
export const FormErrors = createContext<Record<string, string | undefined>>({});

export interface FieldLook {
  label: string;
  name?: string;
  /** Stands at the label's far end. */
  aside?: ReactNode;
  hint?: string;
  error?: string;
  className?: string;
}

interface FieldProps extends FieldLook {
  children: (control: { id: string; "aria-invalid"?: true; "aria-describedby"?: string }) => ReactNode;
}

/** A label, a hint and an error around a control, tied to it for screen readers. */
export function Field({ label, name = "", aside, hint, className, children, ...props }: FieldProps) {
  const error = props.error ?? use(FormErrors)[name];
  const id = useId();
  const describedBy = clsx(error && `${id}-error`, hint && `${id}-hint`) || undefined;
  return (
    <div className={clsx("grid grid-cols-[1fr_auto] content-start gap-y-1.5", className)}>
      <label htmlFor={id} className="text-ui font-medium text-ink">
        {label}
      </label>
      <div className="col-span-2 min-w-0">
        {children({ id, "aria-invalid": error ? true : undefined, "aria-describedby": describedBy })}
      </div>
      {/* After the control, so that a link here does not come between two fields. */}
      {aside && <span className="col-start-2 row-start-1 text-ui text-muted">{aside}</span>}
      {error && (
        <p id={`${id}-error`} className="col-span-2 flex gap-1.5 text-ui text-danger">
          <Icon node={CircleAlert} className="mt-0.75" />
          {error}
        </p>
      )}
      {hint && (
        <p id={`${id}-hint`} className="col-span-2 text-ui text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

type TextFieldProps = FieldLook & ComponentProps<"input">;

export function TextField({ label, aside, hint, error, className, ...input }: TextFieldProps) {
  return (
    <Field name={input.name} {...{ label, aside, hint, error, className }}>
      {(control) => <input className={`${CONTROL} h-12 px-3.5 text-base`} {...control} {...input} />}
    </Field>
  );
}

/** Phones zoom in on a control whose text is under 16 px. */
export const COMPACT_CONTROL = `${CONTROL} h-11 text-base md:h-9.5 md:text-ui`;

interface SelectProps extends ComponentProps<"select"> {
  icon?: IconNode;
  isCompact?: boolean;
}

export function Select({ icon, isCompact, className, ...select }: SelectProps) {
  return (
    <span className={clsx("relative flex items-center", className)}>
      {icon && <Icon node={icon} className="pointer-events-none absolute left-3 text-muted" />}
      <select
        className={clsx(
          isCompact ? COMPACT_CONTROL : `${CONTROL} h-12 text-base`,
          icon ? "pl-9" : "pl-3.5",
          "cursor-pointer appearance-none truncate pr-9",
        )}
        {...select}
      />
      <Icon node={ChevronDown} className="pointer-events-none absolute right-3 text-muted" />
    </span>
  );
}
