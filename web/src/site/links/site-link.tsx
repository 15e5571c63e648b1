import type { ComponentProps } from "react";
import { Link } from "react-router-dom";

/** Fetches its page's code and copy on hover, focus or touch, so the click has nothing left to wait for. */
export function SiteLink(props: ComponentProps<typeof Link>) {
  return <Link prefetch="intent" {...props} />;
}
