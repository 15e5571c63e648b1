import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import {
  button,
  card,
  changed,
  expectToast,
  findDetails,
  from,
  newestFirst,
  openCard,
  openInbox,
} from "./inbox";
import { holdAnswer, refusal, stubApi, success } from "./page";

const ana = from("Ana Ruiz", { isRead: true });

async function openNoteField(dialog) {
  await user.click(within(dialog).getByRole("tab", { name: "Note" }));
  return screen.getByLabelText("Add a note");
}

const expectClosed = () => waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());

test("an input method's Enter submits nothing, and a Russian layout has the same keys", async () => {
  const sentTo = stubApi({});
  openInbox("/dashboard", newestFirst(ana, from("Ben Okoro", { isRead: true })));
  // As Safari sends it, after the composition has ended.
  const confirmCandidate = (field) => fireEvent.keyDown(field, { key: "Enter", keyCode: 229 });

  const search = screen.getByRole("searchbox");
  await user.click(search);
  confirmCandidate(search);
  expect(search).toHaveFocus();

  const dialog = await openCard("Ana Ruiz");
  const note = await openNoteField(dialog);
  await user.type(note, "東京");
  confirmCandidate(note);
  fireEvent.keyDown(dialog, { key: "о", code: "KeyJ" });
  await waitFor(async () => expect(await findDetails()).toHaveTextContent("Ben Okoro"));
  expect(sentTo("POST /messages/ana/notes")).toEqual([]);
});

test("a note that fails after its dialog closed is reported, kept, and sent again as the same note", async () => {
  const held = holdAnswer();
  const addNote = vi.fn(() => success({})).mockImplementationOnce(held.route);
  const sentTo = stubApi({ "POST /messages/ana/notes": addNote });
  openInbox("/dashboard", [ana]);
  await user.type(await openNoteField(await openCard("Ana Ruiz")), "Called twice{Enter}");
  await user.keyboard("{Escape}");
  await expectClosed();
  held.answer(refusal(400, "Refused"));
  await expectToast("Failed to add the note.");

  await openCard("Ana Ruiz");
  const note = screen.getByLabelText("Add a note");
  expect(note).toHaveValue("Called twice");
  await user.type(note, "{Enter}");
  await waitFor(() => expect(note).toHaveValue(""));
  const [first, ...repeats] = sentTo("POST /messages/ana/notes");
  expect(first).toEqual({ id: expect.any(String), text: "Called twice" });
  expect(repeats).toEqual([first]);
});

test("a value counts on Enter or on closing, and one that cannot be read is named", async () => {
  const sentTo = stubApi({ "PATCH /messages": changed, "POST /messages/undo": changed });
  const outcomes = () => sentTo("PATCH /messages").map(({ changes }) => changes.outcome);
  const expectOutcome = (outcome) => waitFor(() => expect(outcomes().at(-1)).toEqual(outcome));
  openInbox("/dashboard", [ana]);
  const dialog = await openCard("Ana Ruiz");
  await user.dblClick(button("Won", dialog));
  const value = () => screen.getByLabelText("Value in $");
  await user.type(value(), "7.200{Enter}");
  expect(dialog).toHaveTextContent("7.200 can be read in two ways");
  await user.clear(value());
  await user.type(value(), " $7,200.50{Enter}");
  await expectOutcome({ kind: "won", value: 7_200.5, currency: "USD" });

  await user.click(button("Not a lead", dialog));
  await expectOutcome({ kind: "not-a-lead" });
  fireEvent.click(screen.getByText("Undo"));
  await waitFor(() => expect(value()).toHaveValue("7,200.50"));

  await user.click(button("Lost", dialog));
  await user.type(screen.getByLabelText("Reason"), "Price");
  history.back();
  await expectOutcome({ kind: "lost", reason: "Price" });
  await expectClosed();
  expect(card("Ana Ruiz")).toHaveTextContent("Lost");
});
