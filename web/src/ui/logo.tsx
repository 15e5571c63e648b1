import { company } from "~/company";

const { logo, logoHasName, name } = company;

export function Logo() {
  return (
    <span className="inline-flex items-center gap-2.5 text-[21px]/none font-semibold tracking-[-0.03em] text-white">
      <img {...logo} alt={logoHasName ? name : ""} className="h-7.5 max-w-50 object-contain object-left" />
      {!logoHasName && name}
    </span>
  );
}
