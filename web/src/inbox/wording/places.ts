import { pluralise } from "@contract/figures";
import type { Booking } from "@contract/message";
import { dayRange } from "./dates";

export const courseDay = (day: string) => dayRange({ from: day, to: day });

/** "4 places, Jan 25, 2027", or as much of it as was given. */
export const describePlaces = ({ courseDate, coursePeople }: Omit<Booking, "coursePlace">) =>
  [coursePeople && pluralise(coursePeople, "place"), courseDate && courseDay(courseDate)]
    .filter(Boolean)
    .join(", ");
