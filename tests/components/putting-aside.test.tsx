import { screen, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
// Loaded ahead, so that no test waits for it.
import "~/inbox/actions/erase-confirmation";
import { button, card, expectCards, expectToast, from, newestFirst, openCard, openInbox } from "./inbox";
import { holdAnswer, refusal, stubApi, success } from "./page";

const panelLink = (name) =>
  within(screen.getByRole("navigation", { name: "Dashboard" })).getByRole("link", {
    name: new RegExp(`^${name}`),
  });

/** Gives the changes that were sent. Each answer has the next revision. */
function acceptChanges() {
  let revision = 1;
  const accept = ({ ids }) => success({ revisions: { [ids[0]]: ++revision }, kept: [] });
  const sentTo = stubApi({ "PATCH /messages": accept, "POST /messages/undo": accept });
  return () => sentTo("PATCH /messages").map(({ changes }) => changes);
}

test("a message is handled, undone, trashed and restored", async () => {
  const listChanges = acceptChanges();
  openInbox("/dashboard", newestFirst(from("Ana Ruiz", { isRead: true }), from("Ben Okoro")));
  await user.click(button("Mark as Handled", await openCard("Ana Ruiz")));
  await expectCards(["Ben Okoro"]);
  await expectToast("Message marked as handled");
  await user.click(screen.getByText("Undo"));
  await expectCards(["Ana Ruiz", "Ben Okoro"]);

  await user.click(button("More actions", await openCard("Ana Ruiz")));
  await user.click(screen.getByRole("menuitem", { name: "Trash" }));
  await expectCards(["Ben Okoro"]);
  await user.click(panelLink("Trash"));
  const details = await openCard("Ana Ruiz");
  expect(details).toHaveTextContent("It will be erased after");
  await user.click(button("Restore", details));
  await screen.findByText("Trash is empty");
  await expectToast("Message restored");
  expect(listChanges()).toEqual([{ status: "handled" }, { status: "trash" }, { restore: true }]);
});

test("a message waits in Spam with the reason, and one click brings it to the Inbox", async () => {
  acceptChanges();
  openInbox("/dashboard?view=spam", [from("Ana Ruiz", { status: "spam", spamReason: "trap" })]);
  expect(panelLink("Spam")).toHaveTextContent("Spam 1 not looked at");
  expect(card("Ana Ruiz")).toHaveTextContent("Hidden field filled in");

  await user.click(button("Not spam", await openCard("Ana Ruiz")));
  await expectToast("Message moved to the Inbox");
  await user.click(panelLink("Inbox"));
  await expectCards(["Ana Ruiz"]);
});

test("an erasure gives its count, cannot be cancelled once begun, and says what a colleague restored", async () => {
  const held = holdAnswer();
  stubApi({
    "DELETE /messages/ana": held.route,
    "DELETE /messages/ben": () => refusal(409, "Someone has moved this message"),
    "DELETE /messages/chen": () => success({}),
  });
  const trashed = ["Ana Ruiz", "Ben Okoro", "Chen Wei"].map((name) => from(name, { status: "trash" }));
  openInbox("/dashboard?view=trash", newestFirst(...trashed));
  await user.click(screen.getByLabelText("Select all 3"));
  await user.click(await screen.findByRole("button", { name: "Delete for good" }));
  const question = await screen.findByRole("alertdialog");
  expect(question).toHaveTextContent("3 messages will be erased");

  await user.click(button("Delete for good", question));
  expect(button("Cancel", question)).toBeDisabled();
  await user.keyboard("{Escape}");
  expect(question).toBeInTheDocument();
  held.answer(success({}));
  await expectToast("1 message not erased. Someone has restored or moved it");
  await expectToast("2 messages erased");
  await expectCards(["Ben Okoro"]);
  expect(vi.mocked(fetch).mock.calls.at(-1)[0]).toContain("ifStatus=trash");
});
