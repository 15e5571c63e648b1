import { readAllHistories } from "../../functions/src/store/history";
import { storedMessages } from "../support/store";

// What search, filters and Insights should say, worked out from the stored messages with none of their code.

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const DAYS = new Intl.DateTimeFormat("en-CA", { timeZone: "America/New_York" });

export async function plainScan() {
  const [messages, histories] = await Promise.all([storedMessages(), readAllHistories()]);
  const genuine = messages
    .filter(({ status }) => status === "open" || status === "handled")
    .map((message) => {
      const { id, firstName, lastName, email, company, description, outcome, createdAt } = message;
      const entries = (histories.get(id) ?? []).map(({ text }) => text);
      const subjects = [message, ...(histories.get(id) ?? [])].map(({ mail }) => mail?.subject);
      const details = plain([firstName, lastName, email, company, ...subjects].join("\n"));
      const text = plain([description, outcome?.reason, ...entries].join("\n"));
      return { ...message, details, text, day: DAYS.format(new Date(createdAt)) };
    });
  const within = ({ from, to }) => genuine.filter(({ day }) => day >= from && day <= to);

  return {
    messages,

    find: ({ words, inText, owner, outcome, period }) =>
      (period ? within(period) : genuine)
        .filter((each) => (!owner || each.ownerId === owner) && (!outcome || each.outcome?.kind === outcome))
        .filter(({ details, text }) =>
          words.every((word) => (inText ? details + "\n" + text : details).includes(plain(word))),
        )
        .map(({ id }) => id),

    figures(period) {
      const enquiries = within(period).filter(({ outcome }) => outcome?.kind !== "not-a-lead");
      const won = enquiries.filter(({ outcome }) => outcome?.kind === "won");
      const waits = enquiries
        .filter(({ conversation }) => conversation.firstRepliedAt)
        .map(({ conversation, createdAt }) => Date.parse(conversation.firstRepliedAt) - Date.parse(createdAt))
        .sort((a, b) => a - b);
      const middle = (waits.length - 1) / 2;
      return {
        enquiries: enquiries.length,
        won: won.length,
        values: { USD: won.reduce((sum, { outcome }) => sum + outcome.value, 0) },
        medianFirstReply: (waits[Math.floor(middle)] + waits[Math.ceil(middle)]) / 2,
      };
    },
  };
}
