import { Button } from "~/inbox/components/buttons";
import { SmallModal } from "~/inbox/components/overlays";
import { COMPOSER_KEYS, SHORTCUTS, useShortcutsAreOn } from "~/inbox/components/shortcuts";
import { Checkbox } from "~/ui/checkbox";

export default function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const areOn = useShortcutsAreOn();
  return (
    <SmallModal title="Keyboard shortcuts" onClose={onClose}>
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
        <Button variant="secondary" onClick={onClose}>
          Close
        </Button>
      </div>
    </SmallModal>
  );
}
