import { Plus } from "lucide";
import { useState } from "react";
import { deferred } from "~/inbox/loading/deferred";
import { Button } from "~/ui/button";
import { Icon } from "~/ui/icon";
import type { Typed } from "./enquiry-dialog";

const EnquiryDialog = deferred(() => import("./enquiry-dialog"));

/** For a call or a visit. What was typed outlasts Escape, since the caller may have hung up by then. */
export function NewEnquiry({ onLogged }: { onLogged: (id: string) => void }) {
  const [isOpen, setIsOpen] = useState(false);
  const [typed, setTyped] = useState<Typed>({});

  function finish() {
    setTyped({});
    setIsOpen(false);
  }

  return (
    <>
      <Button size="compact" onClick={() => setIsOpen(true)} className="max-sm:w-11 max-sm:px-0">
        <Icon node={Plus} />
        <span className="max-sm:sr-only">New enquiry</span>
      </Button>
      {isOpen && (
        <EnquiryDialog
          onDismiss={() => setIsOpen(false)}
          typed={typed}
          onType={setTyped}
          onClose={finish}
          onLogged={(id) => {
            finish();
            onLogged(id);
          }}
        />
      )}
    </>
  );
}
