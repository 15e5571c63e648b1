import * as z from "zod/mini";

/** What a request for places on a course adds to an enquiry. */
export const placesSchema = z.object({
  /** The course's first day. */
  courseDate: z.nullable(z.iso.date()),
  coursePlace: z.nullable(z.string()),
  coursePeople: z.nullable(z.int()),
});

export type Places = z.output<typeof placesSchema>;

export const NO_PLACES = { courseDate: null, coursePlace: null, coursePeople: null };

/** For where a field that says nothing must be left out. */
export const givenPlaces = ({ courseDate, coursePlace, coursePeople }: Places): Partial<Places> =>
  Object.fromEntries(Object.entries({ courseDate, coursePlace, coursePeople }).filter(([, value]) => value));
