import * as Dialog from "@radix-ui/react-dialog";
import { Modal, SMALL_MODAL } from "~/inbox/components/dialogs";
import { Button } from "~/ui/button";
import { Checkbox } from "~/ui/checkbox";
import { COMPOSER_KEYS, SHORTCUTS, useShortcutsAreOn } from "../components/shortcuts";

export default function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const areOn = useShortcutsAreOn();
  return (
    <Modal onClose={onClose} className={SMALL_MODAL}>
      <Dialog.Title className="text-h4">Keyboard shortcuts</Dialog.Title>
      <dl className="mt-3">
        {[...Object.values(SHORTCUTS), ...COMPOSER_KEYS].map(({ key, does }) => (
          <div key={key} className="flex items-center justify-between border-b border-line py-1.5">
            <dt>{does}</dt>
            <dd>
              <kbd className="block min-w-6 rounded-sm border border-line-strong px-1.5 text-center font-mono text-meta text-ink">
                {key}
              </kbd>
            </dd>
          </div>
        ))}
      </dl>
      <div className="mt-5 flex items-center justify-between gap-3">
        <Checkbox checked={areOn} onChange={() => useShortcutsAreOn.setState(!areOn)}>
          Use keyboard shortcuts
        </Checkbox>
        <Button variant="secondary" size="compact" onClick={onClose}>
          Close
        </Button>
      </div>
    </Modal>
  );
}
