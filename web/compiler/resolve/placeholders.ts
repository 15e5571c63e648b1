import type { Data } from "../../schema/kinds";

type Company = Data<"company">;
export type Office = Company["offices"][number];
export type Placeholders = Record<string, string | number>;

const WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");

export const formatTown = ({ city, region, postcode }: Office) =>
  [[city, region].filter(Boolean).join(", "), postcode].filter(Boolean).join(" ");

export const formatAddress = (office: Office) => `${office.street}, ${formatTown(office)}`;

export const formatRegistration = ({ companyNumber, taxNumber }: Company) =>
  [companyNumber && `Company number ${companyNumber}.`, taxNumber && `Tax number ${taxNumber}.`]
    .filter(Boolean)
    .join(" ");

/** What any text may name. */
export function companyPlaceholders(company: Company): Placeholders {
  const { name, email, phone, offices, social } = company;
  const [office] = offices;
  const formatList = (names: string[]) => new Intl.ListFormat("en-GB").format(new Set(names));
  return {
    company: name,
    email,
    phone,
    street: office?.street ?? "",
    city: office?.city ?? "",
    cities: formatList(offices.map(({ city }) => city)),
    address: office ? formatAddress(office) : "",
    registration: formatRegistration(company),
    accounts: social.length,
    networks: formatList(social.map(({ network }) => network).filter((network) => network !== "WhatsApp")),
  };
}

/** A count is a word in English, with a capital if the placeholder has one. Other braces are left as they are. */
export function fill(text: string, values: Placeholders, locale: string) {
  return text.replace(/\{(\w+)\}/g, (written, name: string) => {
    const value = Object.hasOwn(values, name.toLowerCase()) ? values[name.toLowerCase()] : written;
    if (typeof value !== "number") return value ?? written;
    const word = (locale.startsWith("en") && WORDS[value]) || String(value);
    return /^[A-Z]/.test(name) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  });
}
