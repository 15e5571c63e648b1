import { Download } from "lucide";
import { download } from "~/browser/download";
import { company } from "~/company/company";
import { Banner } from "~/ui/banner";
import { Button } from "~/ui/button";
import { focusOnMount } from "~/ui/focus-on-mount";
import { Icon } from "~/ui/icon";

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }) {
  const text = `Recovery codes for the ${company.name} inbox. Each works once.\n\n${codes.join("\n")}\n`;
  return (
    <div className="mt-4 grid gap-4">
      <Banner tone="success" ref={focusOnMount} tabIndex={-1}>
        Your second factor is on, and your other devices are signed out.
      </Banner>
      <p>
        Keep these recovery codes somewhere safe. Each signs you in once without your phone, and they are not
        shown again.
      </p>
      <ul
        translate="no"
        aria-label="Recovery codes"
        className="grid grid-cols-2 gap-y-1.5 rounded-md bg-mist p-4 text-center font-mono text-ink"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <Button
          variant="secondary"
          size="compact"
          onClick={() => download("recovery-codes.txt", new Blob([text], { type: "text/plain" }))}
        >
          <Icon node={Download} />
          Download
        </Button>
        <Button size="compact" onClick={onDone}>
          I have saved them
        </Button>
      </div>
    </div>
  );
}
