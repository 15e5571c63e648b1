import type { ComponentProps } from "react";
import { frame } from "~/wording/frame";

export function ExternalLink({ children, ...props }: ComponentProps<"a">) {
  return (
    <a target="_blank" rel="noopener noreferrer" {...props}>
      {children} <span className="sr-only">{frame.newTab}</span>
    </a>
  );
}
