import type { Location } from "react-router-dom";

/** The number of the dialog that this entry of history shows over its page, if any. */
export const dialogOf = ({ state }: Location) => (state as { dialog?: number } | null)?.dialog;
