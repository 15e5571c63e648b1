import { clsx } from "clsx";

/** What a person wrote: every line kept, each paragraph in its own direction, and no translator's changes. */
export function Words({ text, className }: { text: string; className?: string }) {
  return (
    <p
      translate="no"
      className={clsx("wrap-anywhere whitespace-pre-wrap [unicode-bidi:plaintext]", className)}
    >
      {text}
    </p>
  );
}
