import { getErasureTime } from "@contract/erasure";
import { describeSpamReason, type Message } from "@contract/message";
import { useTeam } from "~/inbox/data/use-team";
import { plainDate } from "~/inbox/wording/dates";
import { Banner } from "~/ui/banner";

export function Whereabouts({ message }: { message: Message }) {
  const { status } = message;
  const erasesAt = getErasureTime(message, useTeam().settings);
  if (status !== "spam" && status !== "trash") return null;
  return (
    <Banner tone="note" className="mx-5 mt-3 md:mx-7">
      {status === "spam" ? `In Spam: ${describeSpamReason(message)}. ` : "In Trash. "}
      {erasesAt ? `It will be erased after ${plainDate(erasesAt)}.` : "It stays here until someone moves it."}
    </Banner>
  );
}
