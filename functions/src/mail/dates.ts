import { config } from "../config/config";

/** An ISO day or time, as the company's locale writes its day in UTC. */
export const longDay = (time: string) =>
  new Date(time).toLocaleDateString(config().LINKLIGHT_SITE_LOCALE, { dateStyle: "long", timeZone: "UTC" });

/** The calendar day and the hour where the company is. */
export function companyClock(time: Date | string) {
  // Swedish writes a time as ISO 8601 does.
  const text = new Date(time).toLocaleString("sv-SE", { timeZone: config().LINKLIGHT_SITE_TIME_ZONE });
  return { day: text.slice(0, 10), hour: Number(text.slice(11, 13)) };
}
