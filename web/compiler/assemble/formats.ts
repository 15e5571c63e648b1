/** Intl parts figures with thin spaces, for which a page would load the whole font. */
const plain = (text: string) => text.replace(/\u2009/g, " ").replace(/\u202f/g, "\u00a0");

/** Pages get their dates and prices as text, since a browser's Intl may differ from the build's. */
export function formatsFor({ locale, currency }: { locale: string; currency: string }) {
  const dayFormat = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
  const [long, medium, weekday] = [
    dayFormat({ dateStyle: "long" }),
    dayFormat({ dateStyle: "medium" }),
    dayFormat({ weekday: "short" }),
  ];
  const money = new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    trailingZeroDisplay: "stripIfInteger",
  });
  return {
    day: (day: string) => plain(long.format(new Date(day))),
    weekday: (day: string) => weekday.format(new Date(day)),
    days(start: string, end: string) {
      const range = medium.formatRange(new Date(start), new Date(end));
      return plain(start.slice(0, 7) === end.slice(0, 7) ? range.replace(/\s*–\s*/, "–") : range);
    },
    price: (amount: number) => plain(money.format(amount)),
  };
}
