import type { ComponentProps } from "react";

/** A name or an address. It keeps its own direction, and browsers do not translate it. */
export const Verbatim = (props: ComponentProps<"bdi">) => <bdi translate="no" {...props} />;
