import { expect, test } from "vitest";
import { hidePassedDates } from "./passed-dates";

test.each(["2027-01-01", "2027-03-15", "2027-12-31"])(
  "on %s, exactly the earlier days are hidden",
  (today) => {
    const starts = hidePassedDates(today).match(/(?<=\^=")[^"]+/g);
    const days = Array.from({ length: 1_100 }, (_, index) =>
      new Date(Date.UTC(2026, 0, index)).toISOString().slice(0, 10),
    );
    const hidden = days.filter((day) => starts.some((start) => day.startsWith(start)));
    expect(hidden).toEqual(days.filter((day) => day < today));
  },
);
