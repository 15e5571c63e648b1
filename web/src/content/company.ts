export type SocialNetwork = "WhatsApp" | "Telegram" | "X" | "Facebook" | "LinkedIn" | "Instagram";

interface Company {
  name: string;
  /** Where the site is served, with no trailing slash. Canonical links and links in mails start with it. */
  url: string;
  /** In international form; it is also the WhatsApp number. */
  phone: string;
  email: string;
  /** An ISO 4217 code. A value that is won keeps the currency of its day. */
  currency: string;
  /** An IANA name. Periods, Insights and the morning digest go by it. */
  timeZone: string;
  address: { street: string; city: string; region: string; country: string };
  map: { latitude: number; longitude: number };
  social: Record<Exclude<SocialNetwork, "WhatsApp">, string>;
}

/** Sample details. Changing them rebrands every page and mail. */
export const company: Company = {
  name: "Linklight",
  url: "https://linklight.example",
  phone: "+1 202 555 0142",
  email: "hello@linklight.example",
  currency: "USD",
  timeZone: "America/New_York",
  address: { street: "100 Example Avenue", city: "Washington", region: "DC", country: "US" },
  map: { latitude: 38.9026, longitude: -77.0337 },
  social: {
    Telegram: "https://telegram.example/linklight",
    X: "https://x.example/linklight",
    Facebook: "https://facebook.example/linklight",
    LinkedIn: "https://linkedin.example/company/linklight",
    Instagram: "https://instagram.example/linklight",
  },
};
