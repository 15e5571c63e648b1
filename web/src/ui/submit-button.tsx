import { LoaderCircle } from "lucide";
import { useEffect, useRef, type ComponentProps } from "react";
import { Button } from "./button";
import { Icon } from "./icon";

interface SubmitButtonProps extends ComponentProps<typeof Button> {
  isSubmitting: boolean;
}

/** Apart from `Button`, which every page loads. */
export function SubmitButton({ isSubmitting, disabled, children, ...props }: SubmitButtonProps) {
  const ref = useRef<HTMLButtonElement>(null);
  // Being disabled drops the focus. The button takes it back, unless something else has it by then.
  useEffect(() => {
    const button = ref.current;
    return () => {
      if (isSubmitting && document.activeElement === document.body) button?.focus({ preventScroll: true });
    };
  }, [isSubmitting]);
  return (
    <Button ref={ref} type="submit" disabled={disabled || isSubmitting} {...props}>
      {isSubmitting && <Icon node={LoaderCircle} className="animate-spin" />}
      {children}
    </Button>
  );
}
