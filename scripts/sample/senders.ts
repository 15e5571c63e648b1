import type { StoredMessage } from "../../functions/src/contract/message";
import type { Dice } from "./dice";
import { COMPANIES, FIRST_NAMES, LAST_NAMES, TRADES } from "./names";
import { inventName } from "./words";

const ascii = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[^a-z]/gi, "")
    .toLowerCase();

function senderCalled(firstName: string, lastName: string, company: string, phone: string | null) {
  const email = `${ascii(firstName)}.${ascii(lastName)}@${ascii(company.split(" ")[0] ?? "")}.example`;
  return { firstName, lastName, company, email, phone };
}

/** 555 0100 to 0199 belong to nobody, in any area. */
const fictionalPhone = (area: number, line: number) => `+1 ${area} 555 01${String(line).padStart(2, "0")}`;

export const nthSender = (index: number) =>
  senderCalled(
    FIRST_NAMES[index]!,
    LAST_NAMES[index]!,
    COMPANIES[index]!,
    index % 3 === 0 ? fictionalPhone(202, index) : null,
  );

export const anySender = (dice: Dice) =>
  senderCalled(
    dice.pick(FIRST_NAMES),
    dice.chance(0.3) ? dice.pick(LAST_NAMES) : inventName(dice),
    `${inventName(dice)} ${dice.pick(TRADES)}`,
    dice.chance(0.4) ? fictionalPhone(dice.between(201, 989), dice.between(0, 99)) : null,
  );

/** The commonest first. */
export const SOURCES: Omit<StoredMessage["source"], "page">[] = [
  { referrer: "https://www.google.com/", utm: {} },
  { referrer: null, utm: {} },
  { referrer: null, utm: { source: "newsletter", medium: "email", campaign: "fall-courses" } },
  { referrer: "https://www.linkedin.com/", utm: { source: "linkedin", campaign: "sd-wan-guide" } },
  { referrer: "https://www.bing.com/", utm: {} },
  { referrer: "https://trade-directory.example/it-services", utm: {} },
];
