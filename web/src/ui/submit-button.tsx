import { LoaderCircle } from "lucide";
import type { ComponentProps } from "react";
import { Button } from "./button";
import { Icon } from "./icon";

interface SubmitButtonProps extends ComponentProps<typeof Button> {
  isSubmitting: boolean;
}

export function SubmitButton({ isSubmitting, disabled, children, ...props }: SubmitButtonProps) {
  return (
    <Button type="submit" disabled={disabled || isSubmitting} {...props}>
      {isSubmitting && <Icon node={LoaderCircle} className="animate-spin" />}
      {children}
    </Button>
  );
}
