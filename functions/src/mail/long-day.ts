import { config } from "../config/config";

/** An ISO day or time, as the company's locale writes its day in UTC. */
export const longDay = (time: string) =>
  new Date(time).toLocaleDateString(config().LINKLIGHT_SITE_LOCALE, { dateStyle: "long", timeZone: "UTC" });
