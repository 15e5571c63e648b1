import { FileSpreadsheet, FileText } from "lucide";
import type { ReactElement } from "react";
import { Menu, MenuItem, MenuSeparator } from "~/inbox/components/overlays";

export type Format = "csv" | "xlsx";

interface FormatMenuProps {
  trigger: ReactElement;
  onChoose: (format: Format, withConversations: boolean) => void;
}

export default function FormatMenu({ trigger, onChoose }: FormatMenuProps) {
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={FileText} onSelect={() => onChoose("csv", false)} label="CSV (.csv)" />
      <MenuItem icon={FileSpreadsheet} onSelect={() => onChoose("xlsx", false)} label="Excel (.xlsx)" />
      <MenuSeparator />
      <MenuItem icon={FileText} onSelect={() => onChoose("csv", true)} label="CSV with conversations" />
      <MenuItem
        icon={FileSpreadsheet}
        onSelect={() => onChoose("xlsx", true)}
        label="Excel with conversations"
      />
    </Menu>
  );
}
