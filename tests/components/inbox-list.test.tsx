import { fireEvent, screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { aMessage } from "../support/a-message";
import {
  ADMIN,
  button,
  card,
  changed,
  expectCards,
  expectToast,
  from,
  newestFirst,
  openCard,
  openInbox,
} from "./inbox";
import { holdAnswer, refusal, stubApi, success } from "./page";

const many = (length, fields) =>
  Array.from({ length }, (_, index) => aMessage({ id: `m${index}`, ...fields }));

test("a reference that is found from Trash shows its own status and actions", async () => {
  const ana = from("Ana Ruiz");
  openInbox(`/dashboard?view=trash&q=${ana.reference}`, [ana]);
  expect(card("Ana Ruiz")).toHaveTextContent("Open");
  await user.click(screen.getByLabelText("Select Ana Ruiz"));
  expect(await screen.findByRole("button", { name: "Assign" })).toBeVisible();
  expect(screen.queryByText("Delete for good")).toBeNull();
});

test("the screen answers before the server, and goes back with a message when it refuses", async () => {
  const held = holdAnswer();
  stubApi({ "PATCH /messages": held.route });
  openInbox("/dashboard", [from("Ana Ruiz")]);
  expect(document.title).toBe("(1) Inbox | Linklight");

  await openCard("Ana Ruiz");
  await waitFor(() => expect(document.title).toBe("Inbox | Linklight"));
  held.answer(refusal(400, "Refused"));
  await expectToast("Failed to mark message as read.");
  expect(document.title).toBe("(1) Inbox | Linklight");
});

test("a bulk change that fails halfway says so, and its stored part can be undone", async () => {
  const sentTo = stubApi({
    "PATCH /messages": (body) => (body.ids.length === 20 ? refusal(400, "Refused") : changed(body)),
    "POST /messages/undo": ({ ids }) =>
      success({ revisions: Object.fromEntries(ids.map((id) => [id, 3])), kept: [] }),
  });
  openInbox("/dashboard?q=ana", many(120));
  await user.click(screen.getByLabelText("Select all 120"));
  await user.click(await screen.findByRole("button", { name: "Mark as Handled" }));
  await expectToast("20 messages left unchanged.");
  await expectToast("100 messages marked as handled");

  await user.click(screen.getByText("Undo"));
  await expectToast("Undone");
  const [{ changeId, ids }] = sentTo("PATCH /messages");
  expect(sentTo("POST /messages/undo")).toEqual([{ changeId, ids }]);
});

test("a bulk change and its Undo count only what is stored, and an Undo that fails can be tried again", async () => {
  const [change, undo] = [holdAnswer(), holdAnswer()];
  const undone = ({ ids }) => success({ revisions: Object.fromEntries(ids.map((id) => [id, 3])), kept: [] });
  const sentTo = stubApi({
    "PATCH /messages": vi.fn(change.route).mockImplementationOnce(changed),
    "POST /messages/undo": vi.fn(undone).mockImplementationOnce(undone).mockImplementationOnce(undo.route),
  });
  openInbox("/dashboard?view=trash&q=ana", many(120, { status: "trash", trashedFrom: "open" }));
  await user.click(screen.getByLabelText("Select all 120"));
  await user.click(await screen.findByRole("button", { name: "Restore" }));
  await expectToast(/^Saving... 100 of 120/);
  change.answer(changed(sentTo("PATCH /messages")[1]));
  await expectToast("120 messages restored");

  await user.click(screen.getByText("Undo"));
  await expectToast(/^Undoing... 100 of 120/);
  undo.answer(refusal(400, "Refused"));
  await expectToast(/^Failed to undo.*20 messages still to undo/);
  await user.click(screen.getByText("Undo"));
  await expectToast(/^Undone/);
  expect(sentTo("POST /messages/undo").map(({ ids }) => ids.length)).toEqual([100, 20, 20]);
});

test("a failure's toast goes when the same act succeeds, but not for another message", async () => {
  stubApi({ "PATCH /messages": vi.fn(changed).mockImplementationOnce(() => refusal(400, "Refused")) });
  openInbox("/dashboard", newestFirst(from("Ana Ruiz"), from("Ben Okoro")));
  async function handle(name) {
    card(name).querySelector("a").focus();
    await user.keyboard("e");
  }
  await handle("Ana Ruiz");
  await expectToast(/^Failed to mark message as handled. Refused$/);
  await handle("Ben Okoro");
  await expectToast(/^Failed.*Message marked as handled/);
  await handle("Ana Ruiz");
  await expectToast(/^Message marked as handled/);
});

test("a held key acts once, and Logout waits for the changes on their way", async () => {
  const held = holdAnswer();
  const change = vi.fn(changed).mockImplementationOnce(held.route);
  const logOut = vi.fn(() => success());
  const sentTo = stubApi({ "PATCH /messages": change, "POST /users/logout": logOut });
  openInbox("/dashboard", newestFirst(from("Ana Ruiz"), from("Ben Okoro"), from("Chen Wei")));

  card("Ana Ruiz").querySelector("a").focus();
  await user.keyboard("e");
  await expectCards(["Ben Okoro", "Chen Wei"]);
  await user.keyboard("e");
  await expectCards(["Chen Wei"]);
  fireEvent.keyDown(document.activeElement, { key: "e", code: "KeyE", repeat: true });
  await user.click(button("Logout"));
  held.answer(changed({ ids: ["ana"] }));

  await screen.findByText("Admin Access");
  expect(logOut.mock.invocationCallOrder[0]).toBeGreaterThan(change.mock.invocationCallOrder[1]);
  expect(sentTo("PATCH /messages").map(({ ids }) => ids)).toEqual([["ana"], ["ben"]]);
});

test("desktop notifications come only on request", async () => {
  const notified = [];
  vi.stubGlobal(
    "Notification",
    class extends EventTarget {
      static permission = "granted";
      static requestPermission = async () => "granted";
      constructor(title) {
        super();
        notified.push(title);
      }
    },
  );
  const arrival = (name) => from(name, { createdAt: new Date().toISOString() });
  const inbox = openInbox("/dashboard", []);
  inbox.putMessages([arrival("Ana Ruiz")]);
  await expectCards(["Ana Ruiz"]);
  await user.click(button("Desktop notifications"));
  inbox.putMessages([arrival("Ben Okoro")]);
  await waitFor(() => expect(notified).toEqual(["New message from Ben Okoro"]));
});

test("owner, period and outcome filter together, and the address holds them", async () => {
  const won = { status: "handled", ownerId: ADMIN.id, outcome: { kind: "won" } };
  const createdAt = "2025-03-04T15:00:00.000Z";
  const messages = [
    from("Ana Ruiz", { ...won, createdAt }),
    from("Ben Okoro", won),
    from("Chen Wei", { ...won, createdAt, ownerId: null }),
    from("Dee Park", { ...won, createdAt, outcome: null }),
  ];
  openInbox("/dashboard?view=handled", messages);
  await user.selectOptions(screen.getByLabelText("Filter by owner"), ADMIN.name);
  await user.selectOptions(screen.getByLabelText("Filter by outcome"), "Won");
  await expectCards(["Ben Okoro", "Ana Ruiz"]);
  await user.selectOptions(screen.getByLabelText("Filter by period"), "Choose the days…");
  fireEvent.change(await screen.findByLabelText("First day"), { target: { value: "2025-03-01" } });
  fireEvent.change(screen.getByLabelText("Last day"), { target: { value: "2025-03-04" } });
  await user.click(button("Show"));
  await expectCards(["Ana Ruiz"]);

  openInbox(location.href, messages);
  await expectCards(["Ana Ruiz"]);
});
