export const dateWords = {
  heading: "Dates",
  perPerson: "per person",
  sample: "Sample date and price",
  availability: { open: "Open", few: "Few places", full: "Full" },
  waitingList: "Waiting list open",
  calendar: "Add to calendar",
  request: "Request places",
  join: "Join waiting list",
  noneSuit: "None of these suit?",
  askForOther: "Ask for a private course",
  none: "No public dates yet",
  tellUs: "Tell us when suits you and how many are coming.",
  ask: "Ask about dates",
};

/** What follows the # in a link to the form. */
export const dateAnchor = (topic: string, { start, place }: { start: string; place: string }) =>
  `${topic}-${start}-${place}`.replace(/[\s%#]/g, "-");
