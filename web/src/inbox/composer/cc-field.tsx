import type { Ref } from "react";
import { parseAddressList } from "@contract/mail";
import { Checkbox } from "~/ui/checkbox";
import { isAmong, toggled } from "./recipients";

interface CcFieldProps {
  ref: Ref<HTMLInputElement>;
  cc: string;
  offered: string[];
  onChange: (cc: string) => void;
}

export function CcField({ ref, cc, offered, onChange }: CcFieldProps) {
  const { addresses } = parseAddressList(cc);
  return (
    <div className="border-b border-line px-5 text-ui md:px-4 md:text-meta">
      <label className="flex h-11 items-center gap-2 text-muted md:h-8.5">
        Cc
        <input
          ref={ref}
          value={cc}
          inputMode="email"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          onChange={({ target }) => onChange(target.value)}
          className="h-full min-w-0 flex-1 text-base text-ink outline-none md:text-meta"
        />
      </label>
      {offered.length > 0 && (
        <div
          role="group"
          aria-label="Others in this conversation"
          className="flex flex-wrap gap-x-8 gap-y-6 pt-1 pb-3 md:gap-x-6 md:gap-y-3 md:pt-0 md:pb-2"
        >
          {offered.map((address) => (
            <Checkbox
              key={address}
              checked={isAmong(address, addresses)}
              onChange={() => onChange(toggled(cc, address))}
              className="gap-2!"
            >
              <bdi translate="no" className="wrap-anywhere">
                {address}
              </bdi>
            </Checkbox>
          ))}
        </div>
      )}
    </div>
  );
}
