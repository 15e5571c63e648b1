import mark from "~/art/logo.svg";
import { company } from "~/content/company";

export function Logo() {
  return (
    <span className="inline-flex items-center gap-2.5 text-[21px] font-semibold tracking-[-0.03em] text-white">
      <img src={mark} alt="" width={30} height={30} />
      {company.name}
    </span>
  );
}
