import { fireEvent, screen, waitFor } from "@testing-library/react";
import user from "@testing-library/user-event";
import { expect, test, vi } from "vitest";
import { NO_CONVERSATION } from "@contract/message";
import { upload } from "~/api/upload";
import { button, expectToast, findDetails, from, openCard, openInbox } from "./inbox";
import { refusal, stubApi, success } from "./page";

vi.mock("~/api/upload");

const REPLIES = "POST /messages/ana/replies";
const ana = from("Ana Ruiz", { isRead: true });
const at = (minute) => `2026-03-02T10:0${minute}:00.000Z`;

/** The API's answer to a reply that it has stored. */
const stored = ({ replyId: id, text, cc, quotedId }) =>
  success({ data: { id, at: at(1), text, cc, quotedId, files: [], delivery: { state: "queued" } } });

/** The message after a colleague's reply at this minute. */
function repliedTo(minute) {
  const last = { id: `r${minute}`, kind: "reply", by: { id: "kim", name: "Kim Park" }, excerpt: "Theirs" };
  const conversation = { ...NO_CONVERSATION, last };
  return { ...ana, conversation, lastActivityAt: at(minute), updatedAt: at(minute) };
}

const field = () => screen.getByLabelText("Your reply");
const composer = () => screen.getByLabelText("Composer");
const press = (name) => user.click(button(name, composer()));
const expectSent = () => waitFor(() => expect(field()).toHaveValue(""));

async function write(text) {
  await user.click(field());
  await user.paste(text);
}

async function openComposer(routes, message = ana, view = "inbox") {
  const sentTo = stubApi({ [REPLIES]: stored, ...routes });
  const inbox = openInbox(`/dashboard?view=${view}&message=ana`, [message]);
  await findDetails();
  await write("Mine");
  return { sentTo, ...inbox };
}

test("the quote is shown as it will leave, can be left out, and goes when the address is corrected", async () => {
  const { sentTo, putMessages } = await openComposer();
  expect(screen.getByLabelText("Quote").textContent).toBe(
    "On February 28, 2026, Ana Ruiz wrote:\n> Please quote for two racks.",
  );
  await press("Send");
  await expectSent();

  await user.click(screen.getByLabelText("Quote their message"));
  await write("Second");
  expect(screen.queryByLabelText("Quote")).toBeNull();
  await press("Send");
  await expectSent();

  const correction = {
    at: at(2),
    by: { name: "Kim" },
    before: { email: ana.email },
    after: { email: "b@example.com" },
  };
  putMessages([{ ...ana, updatedAt: at(2), corrections: [correction] }]);
  expect(composer()).not.toHaveTextContent("two racks");
  expect(sentTo(REPLIES).map(({ quotedId }) => quotedId)).toEqual(["enquiry-0", null]);
});

test("no repeated Send gets past a colleague's reply, and each reply is confirmed on its own", async () => {
  const answer = vi.fn(stored).mockImplementationOnce(() => refusal(409, "Something has arrived"));
  const { sentTo, putMessages } = await openComposer({
    [REPLIES]: answer,
    "GET /messages/ana/message": () => success({ data: repliedTo(2) }),
  });
  await press("Send");
  await waitFor(() => expect(composer()).toHaveTextContent("Kim Park replied since you began"));
  await user.dblClick(button("Send", composer()));
  await user.type(field(), "!{Control>}{Enter}{Enter}{/Control}");
  await press("I have read it");

  putMessages([repliedTo(3)]);
  await user.keyboard("{Control>}{Enter}{/Control}");
  expect(composer()).toHaveTextContent("Not sent");
  await press("I have read it");
  await user.keyboard("{Control>}{Enter}{/Control}");
  await expectSent();
  expect(sentTo(REPLIES).map(({ lastSeen }) => lastSeen)).toEqual([null, "r3"]);
});

test("Undo keeps a Cc typed since, and a colleague's reply meanwhile holds the draft", async () => {
  const { sentTo, putMessages } = await openComposer({ [`${REPLIES}/undo`]: () => success() });
  await press("Send and mark as handled");
  await expectToast("Sending the reply");
  putMessages([repliedTo(2)]);
  await openCard("Ana Ruiz");
  await press("Add Cc");
  await user.paste("omar@example.com, lena@");
  fireEvent.click(screen.getByText("Undo"));
  await expectToast("Reply taken back");
  expect([field().value, screen.getByLabelText("Cc").value]).toEqual(["Mine", "omar@example.com, lena@"]);

  await user.clear(screen.getByLabelText("Cc"));
  await press("Send");
  expect(composer()).toHaveTextContent(/Kim Park replied.*Not sent/);
  expect(sentTo(REPLIES)).toMatchObject([{ marksHandled: true, endsFollowUp: false }]);
});

test("Undo does not turn a quote that went by default into one for whoever is copied next", async () => {
  const mail = {
    from: { name: "Ana Ruiz", address: ana.email },
    others: [],
    subject: "Racks",
    origin: "person",
  };
  await openComposer({ [`${REPLIES}/undo`]: () => success() }, { ...ana, mail });
  await press("Send and mark as handled");
  await expectToast("Sending the reply");
  fireEvent.click(screen.getByText("Undo"));
  await expectToast("Reply taken back");
  await openCard("Ana Ruiz");
  expect(screen.getByLabelText(/^Quote their message/)).toBeChecked();

  await press("Add Cc");
  await user.paste("omar@example.com");
  expect(screen.getByLabelText(/^Quote their message/)).not.toBeChecked();
});

test("in Follow up, sending and marking as handled ends the follow-up", async () => {
  const { sentTo } = await openComposer({}, { ...ana, followUpOn: "2026-03-01" }, "follow-up");
  await press("Send and mark as handled");
  await expectToast("Sending the reply");
  expect(sentTo(REPLIES)).toMatchObject([{ marksHandled: true, endsFollowUp: true }]);
});

test("a saved reply's blank that has no value is marked, and holds the reply until it is filled in", async () => {
  const saved = { id: "quote", title: "Our quote", text: " {first name}, our quote for {company} is" };
  const routes = { "GET /saved-replies": () => success({ data: [saved] }) };
  const { sentTo } = await openComposer(routes, { ...ana, company: "" });
  await press("Saved replies");
  await user.click(await screen.findByText("Our quote"));
  await press("Send");
  expect(field()).toHaveValue("Mine Ana, our quote for {company} is");
  expect(composer()).toHaveTextContent(/Fill in {company}.*Not sent/);

  fireEvent.change(field(), { target: { value: "Our quote for you is" } });
  await press("Send");
  await expectSent();
  expect(sentTo(REPLIES)).toMatchObject([{ text: "Our quote for you is" }]);
});

test("a file that did not arrive is named, and holds the reply until it is attached again", async () => {
  const file = { id: "f1", name: "quote.pdf", type: "application/pdf", size: 4 };
  vi.mocked(upload).mockRejectedValueOnce(new Error("Cut off")).mockResolvedValueOnce(file);
  const { sentTo } = await openComposer();
  const attach = () => user.upload(composer().querySelector("[type=file]"), new File(["%PDF"], file.name));
  await attach();
  await screen.findByText("Attach it again");
  await press("Send");
  expect(composer()).toHaveTextContent("Not sent: quote.pdf is not attached yet");

  await attach();
  await waitFor(() => expect(screen.getByLabelText("Attached files")).toHaveTextContent(/^quote.pdf1 KB$/));
  expect(screen.getByLabelText("Notifications")).not.toHaveTextContent("Failed");
  await press("Send");
  await expectSent();
  expect(sentTo(REPLIES)).toMatchObject([{ fileIds: ["f1"] }]);
});

test.each([
  ["Reply", REPLIES, "Send"],
  ["Note", "POST /messages/ana/notes", "Add note"],
])("a %s that gets through the second time takes its red toast away", async (tab, route, label) => {
  await openComposer({ [route]: vi.fn(stored).mockImplementationOnce(() => refusal(400, "Refused")) });
  await user.click(screen.getByRole("tab", { name: tab }));
  await user.paste("Words");
  await press(label);
  await expectToast("Refused");
  await press(label);
  await waitFor(() => expect(composer().querySelector("textarea")).toHaveValue(""));
  expect(screen.getByLabelText("Notifications")).not.toHaveTextContent("Refused");
});

test("on a touch screen, Enter in a note makes a new line", async () => {
  const { sentTo } = await openComposer();
  await user.click(screen.getByRole("tab", { name: "Note" }));
  vi.stubGlobal("matchMedia", (query) => ({ matches: query.includes("coarse") }));
  await user.keyboard("a{Enter}b");
  expect([screen.getByLabelText("Add a note").value, sentTo("POST /messages/ana/notes")]).toEqual([
    "a\nb",
    [],
  ]);
});
