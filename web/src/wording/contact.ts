import { FILES_LEFT_OUT } from "@contract/limits";
import { company } from "~/company";

export const contactForm = {
  heading: "Send a message",
  lead: "Every field is required unless marked optional.",
  labels: {
    firstName: "First name",
    lastName: "Last name",
    company: "Company",
    email: "Email",
    phone: "Phone",
    topic: "Topic",
    coursePeople: "Number of people",
    description: "Message",
    files: "Files",
  },
  optional: "Optional",
  noTopic: "Not sure yet",
  /** Without JavaScript the list cannot show it, but the API reads it from the page's address. */
  linkedTopic: "If you came from a course or service, leave this: we will take it as your topic.",
  /** Stands in the Company field for someone who comes from a course. */
  noCompany: "Individual",

  filesHint: "Floor plans, diagrams or a current contract. Up to 3 files, 10 MB in all.",
  remove: (name: string) => `Remove ${name}`,
  unreadable: (name: string) => `${name} has been moved or changed. Remove it and choose it again`,
  lost: (names: string) => `Choose ${names} again, or remove it. A reload cannot keep files`,
  notAttached: "Not attached",
  filesLeftOut: FILES_LEFT_OUT,
  honeypot: "Leave this field empty",
  privacy: { promise: "We use these details only to answer you.", link: "Privacy" },
  send: "Send message",
  sending: "Sending…",
  uploading: (percent: number) => `Sending… ${percent}%`,
  retrying: "Still trying…",
  sent: "Message sent successfully!",
  willReply: (email: string) => `We will reply to ${email}.`,
  reference: "Your reference is",
  unconfirmed: "We could not confirm that your message arrived. Send it again: we will get it only once.",
  failed: "Failed to send message.",
  kept: "What you wrote is still here. Try again, or reach us another way:",
  call: `Call ${company.phone}`,
  chat: "Chat on WhatsApp",
};

export const bookingForm = {
  heading: "Request places",
  waitingHeading: "Join the waiting list",
  send: "Send request",
  change: "Change",
  fewer: "One fewer",
  more: "One more",
  steps: "What happens next",
  passed: "That date has passed.",
  gone: "That date is no longer on offer. Tell us what would suit you instead.",
  peopleWithoutScript: "Only if you came from a course date, which we will take as your request.",
};
