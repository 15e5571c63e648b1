import { counted } from "@contract/figures";
import type { Places } from "@contract/places";
import { dayRange } from "./dates";

export const courseDay = (day: string) => dayRange({ from: day, to: day });

/** "4 places, Jan 25, 2027", or as much of it as was given. */
export const describePlaces = ({ courseDate, coursePeople }: Omit<Places, "coursePlace">) =>
  [coursePeople && counted(coursePeople, "place"), courseDate && courseDay(courseDate)]
    .filter(Boolean)
    .join(", ");
