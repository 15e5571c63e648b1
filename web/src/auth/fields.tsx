import { Eye, EyeOff } from "lucide";
import { useState, type ComponentProps, type Ref } from "react";
import { MIN_PASSWORD_LENGTH } from "@contract/limits";
import { Button } from "~/ui/button";
import { CONTROL, Field, TextField, type FieldLook } from "~/ui/field";
import { Icon } from "~/ui/icon";

interface PasswordFieldProps extends FieldLook {
  ref?: Ref<HTMLInputElement>;
  autoComplete: "current-password" | "new-password";
}

export function PasswordField({ ref, name, autoComplete, ...look }: PasswordFieldProps) {
  const [isShown, setIsShown] = useState(false);
  return (
    <Field name={name} {...look}>
      {(control) => (
        <span className="relative flex items-center">
          <input
            {...control}
            ref={ref}
            name={name}
            type={isShown ? "text" : "password"}
            autoComplete={autoComplete}
            autoCapitalize="none"
            spellCheck={false}
            required
            className={`${CONTROL} h-12 pr-12 pl-3.5 text-base`}
          />
          <Button
            variant="quiet"
            size="compactSquare"
            className="absolute right-1"
            onClick={() => setIsShown(!isShown)}
          >
            <Icon node={isShown ? EyeOff : Eye} />
            <span className="sr-only">{isShown ? "Hide password" : "Show password"}</span>
          </Button>
        </span>
      )}
    </Field>
  );
}

export const NewPasswordField = ({ error }: { error?: string }) => (
  <PasswordField
    label="New password"
    name="newPassword"
    autoComplete="new-password"
    hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
    error={error}
  />
);

export const EmailField = (props: Partial<ComponentProps<typeof TextField>>) => (
  <TextField label="Email" name="email" type="email" autoComplete="username" required {...props} />
);

export function CodeField(props: Partial<ComponentProps<typeof TextField>>) {
  return (
    <TextField
      label="Code"
      name="code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      spellCheck={false}
      hint="Six digits from your authenticator app, or a recovery code."
      {...props}
    />
  );
}
