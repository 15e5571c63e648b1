import type { Message } from "@contract/message";
import { erasureTimeOf } from "@contract/retention";
import { spamReasonOf } from "@contract/spam-reason";
import { useTeam } from "~/inbox/data/use-team";
import { plainDate } from "~/inbox/wording/dates";
import { Banner } from "~/ui/banner";

export function Whereabouts({ message }: { message: Message }) {
  const { status } = message;
  const erasesAt = erasureTimeOf(message, useTeam().settings);
  if (status !== "spam" && status !== "trash") return null;
  return (
    <Banner tone="note" className="mx-5 mt-3 md:mx-7">
      {status === "spam" ? `In Spam: ${spamReasonOf(message)}. ` : "In Trash. "}
      {erasesAt ? `It will be erased after ${plainDate(erasesAt)}.` : "It stays here until someone moves it."}
    </Banner>
  );
}
