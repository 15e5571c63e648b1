import { FileSpreadsheet, FileText } from "lucide";
import type { ReactElement } from "react";
import { Menu, MenuItem, MenuSeparator } from "~/inbox/components/menu";

export type Format = "csv" | "xlsx";

interface FormatMenuProps {
  trigger: ReactElement;
  onChoose: (format: Format, withConversations: boolean) => void;
}

export default function FormatMenu({ trigger, onChoose }: FormatMenuProps) {
  return (
    <Menu trigger={trigger}>
      <MenuItem icon={FileText} onSelect={() => onChoose("csv", false)}>
        CSV (.csv)
      </MenuItem>
      <MenuItem icon={FileSpreadsheet} onSelect={() => onChoose("xlsx", false)}>
        Excel (.xlsx)
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={FileText} onSelect={() => onChoose("csv", true)}>
        CSV with conversations
      </MenuItem>
      <MenuItem icon={FileSpreadsheet} onSelect={() => onChoose("xlsx", true)}>
        Excel with conversations
      </MenuItem>
    </Menu>
  );
}
