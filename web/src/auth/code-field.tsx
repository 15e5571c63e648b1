import type { ComponentProps } from "react";
import { TextField } from "~/ui/field";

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
