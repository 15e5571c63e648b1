import type { Location } from "react-router-dom";
import { openDialog } from "./dialog-entry";

/** A change of query, and a dialog that opens or closes, move neither the page nor its focus. */
export const staysPut = (from: Location, to: Location) =>
  from.pathname === to.pathname &&
  from.hash === to.hash &&
  (from.search !== to.search || (openDialog(from) ?? openDialog(to)) !== undefined);
