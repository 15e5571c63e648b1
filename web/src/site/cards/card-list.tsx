import type { ComponentProps } from "react";
import { useEntrance } from "./use-entrance";

/** A list whose items make an entrance. */
export function CardList(props: ComponentProps<"ul">) {
  return <ul ref={useEntrance<HTMLUListElement>()} {...props} />;
}
