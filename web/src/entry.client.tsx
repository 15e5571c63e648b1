import { startTransition, StrictMode } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import { tidyAddress } from "~/browser/tidy-address";
import { guardAgainstTranslators } from "~/browser/translator-guard";
import { recoverFromFailedData } from "~/site/loading/recovery";

function hydrate() {
  const isTranslated = guardAgainstTranslators();
  hydrateRoot(
    document,
    <StrictMode>
      <HydratedRouter instrumentations={[recoverFromFailedData]} />
    </StrictMode>,
    // A page that was translated before this ran cannot match. React draws it afresh, which is no fault.
    { onRecoverableError: (error) => isTranslated() || reportError(error) },
  );
}

const address = tidyAddress(location.href);
if (address === location.href) startTransition(hydrate);
else location.replace(address);
