const LANGUAGES = "en de de-AT fr es ca it pt nl sv da nb fi pl cs hr ro hu sk tr el ru uk".split(" ");

const toKey = (word: string) => word.normalize("NFKD").replace(/\P{L}/gu, "").toUpperCase();

/** Gives the names that the languages have for this part of a day: long and short, alone and within a date. */
function createNamer(part: "month" | "weekday") {
  const forms = ["long", "short"].flatMap((length): Intl.DateTimeFormatOptions[] => [
    { [part]: length, timeZone: "UTC" },
    { [part]: length, timeZone: "UTC", day: "numeric" },
  ]);
  const formats = LANGUAGES.flatMap((language) =>
    forms.map((form) => new Intl.DateTimeFormat(language, form)),
  );
  return (day: number) =>
    formats
      .flatMap((format) => format.formatToParts(day).filter(({ type }) => type === part))
      .map(({ value }) => toKey(value.replace(/^d(e |’)|-feira$/, "")));
}

const MONTHS = "JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" ");

/** What these languages put between the parts of a date, and before its time. */
const FILLERS = "A AS AL ALLE ORE LAS LA LES LE DE DEL D DEN AM IL OM O ER FEIRA R Г Р В".split(" ");

function collectWords() {
  const [nameWeekday, nameMonth] = [createNamer("weekday"), createNamer("month")];
  const words = new Map(FILLERS.map((word) => [word, ""]));
  for (let day = 1; day <= 7; day++)
    for (const name of nameWeekday(Date.UTC(2024, 0, day))) words.set(name, "");
  const names = MONTHS.map((_, index) => new Set(nameMonth(Date.UTC(2024, index, 15))));
  // "Listopada" is November in Poland and October in Croatia, so it stays unknown.
  const isClear = (name: string) => names.filter((each) => each.has(name)).length === 1;
  for (const [index, month] of MONTHS.entries())
    for (const name of [...names[index]!].filter(isClear)) words.set(name, month);
  // Excel writes März so.
  return words.set("MRZ", "MAR");
}

/** "Mar" before a month is Tuesday, as in Spanish, French and Italian. */
const TUESDAY = new RegExp(`^MAR(?=\\W.*(${MONTHS.join("|")}))`);

let words: Map<string, string> | undefined;

/** A day with its month in English, and without its weekday. A word that is not known stays. */
export const translateDay = (day: string) =>
  day
    .replace(/[\p{L}\p{M}]+/gu, (word) => (words ??= collectWords()).get(toKey(word)) ?? word)
    .replace(TUESDAY, "");
