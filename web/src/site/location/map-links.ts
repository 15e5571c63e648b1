import { company } from "~/content/company";

const ORIGIN = "https://www.openstreetmap.org";
/** Degrees either side of the office: a few blocks. */
const REACH = 0.006;

const { latitude, longitude } = company.map;
const box = [longitude - REACH, latitude - REACH, longitude + REACH, latitude + REACH];

export const mapLinks = {
  embed: `${ORIGIN}/export/embed.html?bbox=${box.map((edge) => edge.toFixed(4)).join()}&marker=${latitude},${longitude}`,
  page: `${ORIGIN}/?mlat=${latitude}&mlon=${longitude}#map=16/${latitude}/${longitude}`,
};
