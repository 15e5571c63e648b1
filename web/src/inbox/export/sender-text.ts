import type { SenderRecord, SenderData } from "@contract/erasure";
import { pluralise } from "@contract/figures";
import { upgradeMessage } from "@contract/upgrade";
import type { User } from "@contract/user";
import { company } from "~/company/company";
import { localIso, plainDate } from "~/inbox/wording/dates";
import { tableOf } from "./columns";
import { transcriptOf } from "./transcript";

function describeOwn(own: NonNullable<SenderRecord["message"]>, colleagues: User[]) {
  const message = upgradeMessage(own);
  const [names = [], cells = []] = tableOf([message], colleagues);
  const facts = names.flatMap((name, column) =>
    cells[column] && name !== "Message" ? `${name}: ${cells[column]}` : [],
  );
  const corrections = message.corrections.map(
    ({ at, after }) => `Corrected on ${localIso(at)} to: ${Object.values(after).filter(Boolean).join(", ")}`,
  );
  return [[...facts, ...corrections].join("\n"), message.description];
}

/** For the person themselves to read. */
export function senderText(
  email: string,
  { data, isBlocked, isAllowed }: Omit<SenderData, "next">,
  colleagues: User[],
) {
  const opening = [
    `What ${company.name}'s inbox held about ${email} on ${plainDate(Date.now())}: ${pluralise(data.length, "conversation")}.`,
    "Their files are in the folders beside this one, by reference. data.json has the same for a program, with each change of status or owner.",
    isBlocked && "The address is on the list of blocked senders.",
    isAllowed && "The address is on the list of senders who are always let through.",
  ];
  const conversations = data.map(({ reference, message, conversation }) => [
    `======== ${reference} ========`,
    ...(message
      ? describeOwn(message, colleagues)
      : ["Someone else's conversation names this address. Only mails from it and replies to it are given."]),
    transcriptOf(conversation),
  ]);
  return `${[...opening, ...conversations.flat()].filter(Boolean).join("\n\n")}\n`;
}
