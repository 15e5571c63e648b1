import { DAY } from "@contract/durations";
import { DAYS_UNTIL_DISCARDED_ARE_ERASED } from "@contract/limits";
import type { Message } from "@contract/message";
import { spamReasonOf } from "@contract/spam-reason";
import { plainDate } from "~/inbox/wording/dates";
import { Banner } from "~/ui/banner";

export function Whereabouts({ message }: { message: Message }) {
  const { status, discardedAt } = message;
  if (status !== "spam" && status !== "trash") return null;
  return (
    <Banner tone="note" className="mx-5 mt-3 md:mx-7">
      {status === "spam" ? `In Spam: ${spamReasonOf(message)}. ` : "In Trash. "}
      {discardedAt
        ? `It will be erased after ${plainDate(Date.parse(discardedAt) + DAYS_UNTIL_DISCARDED_ARE_ERASED * DAY)}.`
        : "It stays here until someone moves it."}
    </Banner>
  );
}
