import { useEffect } from "react";
import { deferred } from "~/inbox/loading/deferred";
import { stopAsking, useAskedErasure } from "./ask-to-erase";

const EraseQuestion = deferred(() => import("./erase-question"));

/** Stands apart from the list and the message, either of which a colleague's change may take away while it asks. */
export function EraseDialog() {
  const { erasure } = useAskedErasure();
  useEffect(() => stopAsking, []);
  return erasure && <EraseQuestion erasure={erasure} />;
}
