import { render, screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test } from "vitest";
import { DeliveryFailure } from "~/inbox/conversation/delivery-failure";
import { lastCc } from "~/inbox/conversation/recipients";
import { stubApi, success } from "./page";

const [RETRY, DISMISS] = ["POST /messages/m1/replies/retry", "POST /messages/m1/replies/dismiss"];

const BAD_CC = { address: "omar@exmaple.com", cause: "badAddress", reason: "550 No such domain" };
const reply = {
  id: "r1",
  kind: "reply",
  to: "ines@example.com",
  cc: ["jo@example.com", BAD_CC.address],
  delivery: { reached: ["ines@example.com", "jo@example.com"], missed: [BAD_CC], dueAt: null },
};

function show(failed = reply, email = failed.to) {
  render(<DeliveryFailure reply={failed} message={{ id: "m1", email }} />);
  return stubApi({ [RETRY]: () => success(), [DISMISS]: () => success() });
}

const press = (name) => user.click(screen.getByRole("button", { name }));

test("it says who has the reply and who has not, and can be dismissed", async () => {
  const sentTo = show();
  expect(screen.getAllByRole("listitem").map((item) => item.textContent)).toEqual([
    "Not delivered to omar@exmaple.com: 550 No such domain",
    "Sent to ines@example.com, jo@example.com",
  ]);
  await press("Dismiss");
  await waitFor(() => expect(sentTo(DISMISS)).toEqual([{ replyId: "r1" }]));
});

test("Retry takes a mended Cc, and refuses one that is no address", async () => {
  const sentTo = show();
  const cc = screen.getByLabelText("Send the missing copy to");
  expect(cc).toHaveValue(BAD_CC.address);
  await user.clear(cc);
  await user.paste("omar");
  await press("Retry");
  expect(cc).toHaveAccessibleDescription("This is not an address: omar");

  await user.type(cc, "@example.com");
  await press("Retry");
  await waitFor(() => expect(sentTo(RETRY)).toEqual([{ replyId: "r1", cc: ["omar@example.com"] }]));
});

test("after a correction it names the address that Retry sends to, and asks for no Cc", async () => {
  const missed = [{ ...BAD_CC, address: reply.to }];
  const sentTo = show({ ...reply, cc: [], delivery: { missed, dueAt: null } }, "ines@example.org");
  expect(screen.getByRole("alert")).toHaveTextContent("the corrected address, ines@example.org");
  expect(screen.queryByRole("textbox")).toBeNull();
  await press("Retry");
  await waitFor(() => expect(sentTo(RETRY)).toEqual([{ replyId: "r1" }]));
});

test("the next reply copies the same people, less an address that does not exist", () => {
  expect(lastCc([reply])).toBe("jo@example.com");
  const delayed = { ...reply.delivery, missed: [{ ...BAD_CC, cause: "temporary" }] };
  expect(lastCc([{ ...reply, delivery: delayed }])).toBe("jo@example.com, omar@exmaple.com");
});
