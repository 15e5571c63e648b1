/** No site goes unpublished for longer. */
const YEARS_BACK = 10;

/** From "01" up to this number, without it. */
const listEarlier = (number: string) =>
  Array.from({ length: Number(number) - 1 }, (_, index) => String(index + 1).padStart(2, "0"));

/** Hides whatever has a `data-day` before this ISO day. CSS cannot compare, so it names each year, month and day. */
export function hidePassedDates(today: string) {
  const [year = "", month = "", day = ""] = today.split("-");
  const starts = [
    ...Array.from({ length: YEARS_BACK }, (_, index) => Number(year) - index - 1),
    ...listEarlier(month).map((earlier) => `${year}-${earlier}`),
    ...listEarlier(day).map((earlier) => `${year}-${month}-${earlier}`),
  ];
  return `${starts.map((start) => `[data-day^="${start}"]`).join()}{display:none!important}`;
}
