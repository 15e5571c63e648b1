import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { collections } from "../../functions/src/store/collections";
import { aDeliveryReport, aMail, anAnswerTo } from "../support/a-mail";
import { createAdmin } from "../support/accounts";
import { anEnquiry } from "../support/an-enquiry";
import { anEnquiryOfInes } from "../support/conversation";
import { startInstance } from "../support/function-instance";
import { mailsWith } from "../support/mailbox";
import { clearStore, storedMessage, storedMessages } from "../support/store";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";

const layout = connect();
const admin = await signedInAs(await createAdmin());
beforeAll(clearStore);

const postMail = (raw, client = aClient(), secret = "linklight-demo") =>
  client.post("/inbound-mail", raw, { Authorization: `Bearer ${secret}`, "Content-Type": "message/rfc822" });

function formWith(files, fields = anEnquiry()) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  for (const [name, content] of files) form.append("files", new Blob([content], { type: "text/html" }), name);
  return form;
}

const postForm = (form, client = aClient()) => client.post("/messages/with-files", form);

async function aTransferFunction(settings, projectId = layout.projectId) {
  const { origin, kill } = await startInstance({ ...layout, projectId }, { target: "transfer", settings });
  onTestFinished(kill);
  return aClient({ origin });
}

test("from the form with a file, through a reply with one, to the customer's answer", async () => {
  const plan = randomBytes(2_000_000);
  const { id } = (await postForm(formWith([["Plan 計画.html", plan]]))).data;
  const [{ files }] = (await admin.get("/messages/linklight")).data.data;
  const download = await admin.download(`/messages/${id}/files/${files[0].id}`);
  expect(Buffer.from(await download.arrayBuffer()).equals(plan)).toBe(true);
  expect(Object.fromEntries(download.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": expect.stringMatching(/^attachment; .*Plan%20%E8%A8%88%E7%94%BB\.html/),
    "content-security-policy": expect.stringContaining("sandbox"),
    "x-content-type-options": "nosniff",
  });

  const bytes = { "Content-Type": "application/octet-stream" };
  const quote = (await admin.post(`/messages/${id}/files?name=quote.pdf`, Buffer.from("%PDF"), bytes)).data;
  await admin.post(`/messages/${id}/notes`, { text: "A good lead." });
  const reply = { replyId: "first", text: "Attached.", fileIds: [quote.id] };
  for (let repeat = 0; repeat < 2; repeat++)
    expect((await admin.post(`/messages/${id}/replies`, reply)).status).toBe(201);
  expect((await admin.post(`/messages/${id}/replies`, { ...reply, text: "Other" })).status).toBe(409);

  await expect.poll(() => mailsWith(`ll.${id}`)).toHaveLength(1);
  expect((await admin.post(`/messages/${id}/replies/undo`, { replyId: "first" })).status).toBe(409);
  await postMail(await anAnswerTo((await mailsWith(`ll.${id}`))[0], { text: "Agreed." }));
  const entries = (await admin.get(`/messages/${id}/conversation`)).data.data;
  expect(entries.filter((entry) => "text" in entry)).toMatchObject([
    { kind: "note", text: "A good lead.", files: [] },
    { kind: "reply", text: "Attached.", files: [quote] },
    { kind: "mail", text: "Agreed.", files: [] },
  ]);
  const selection = await admin.post("/archive/selection", { ids: [id, "gone"], withConversations: true });
  expect(selection.data).toMatchObject({ data: [{ message: { id }, conversation: entries }], remaining: [] });
  expect((await admin.get(`/messages/other/files/${quote.id}`)).status).toBe(404);
});

test("a repeat is known by its files' bytes too", async () => {
  const enquiry = anEnquiry();
  const idOf = async (content) => (await postForm(formWith([["a.txt", content]], enquiry))).data.id;
  const [first, again, other] = [await idOf("one"), await idOf("one"), await idOf("two")];
  expect([again === first, other === first]).toEqual([true, false]);
  expect((await collections.files().where("messageId", "==", first).get()).size).toBe(1);
});

test("a second try with other files replaces those of the same message", async () => {
  const enquiry = anEnquiry({ attemptId: "the-same-attempt" });
  const { id } = (
    await postForm(
      formWith(
        [
          ["a.txt", "a"],
          ["wrong.txt", "c"],
        ],
        enquiry,
      ),
    )
  ).data;
  await postForm(
    formWith(
      [
        ["a.txt", "a"],
        ["b.txt", "b"],
      ],
      enquiry,
    ),
  );
  expect((await storedMessage(id)).files).toMatchObject([{ name: "a.txt" }, { name: "b.txt" }]);
});

test.each([
  ["four files", Array(4).fill(["a", "a"]), "At most 3 files"],
  [
    "over 10 MB",
    [
      ["a", "a"],
      ["big.zip", Buffer.alloc(10_000_000)],
    ],
    "big.zip goes past",
  ],
])("%s are refused at the field", async (_what, files, error) => {
  const { status, body } = await postForm(formWith(files));
  expect([status, body.errors]).toEqual([400, { files: expect.stringContaining(error) }]);
});

test("without JavaScript, too many files keep the words, and a good form leads to its reference", async () => {
  const post = (form) =>
    fetch(`${suite.origin}/api/v1/messages/with-files`, {
      method: "POST",
      headers: { Accept: "text/html" },
      body: form,
      redirect: "manual",
    });
  const enquiry = anEnquiry({ description: "<b>My words</b>" });
  const page = await (await post(formWith(Array(4).fill(["a", "a"]), enquiry))).text();
  expect(page).toMatch(/At most 3 files.*&lt;b&gt;My words.*choose them again/s);
  expect((await post(formWith([["a", "a"]], enquiry))).headers.get("Location")).toMatch(/sent\?reference=/);
});

test("past the day's limit the enquiry is stored without its files, and both sides are told", async () => {
  const client = await aTransferFunction({ LINKLIGHT_LIMIT_FORM_FILES_MB: "1" });
  const { data } = await postForm(formWith([["plan.pdf", Buffer.alloc(1_000_001)]]), client);
  expect(data.filesLeftOut).toEqual(["plan.pdf"]);
  expect(await storedMessage(data.id)).toMatchObject({ files: [], filesLeftOut: ["plan.pdf"] });
});

test("three scan.pdf, a part with no name and a name with a slash are five downloads", async () => {
  const attachments = ["scan.pdf", "scan.pdf", "scan.pdf", false, "../a/b.txt"].map((filename, index) => ({
    filename,
    content: `File ${index}`,
    contentType: "application/pdf",
  }));
  const { id } = (await postMail(await aMail({ attachments }))).data;
  const { files } = await storedMessage(id);
  expect(files.map(({ name }) => name)).toEqual([
    "scan.pdf",
    "scan (2).pdf",
    "scan (3).pdf",
    "attachment.pdf",
    "_a_b.txt",
  ]);
  for (const [index, file] of files.entries())
    expect(await (await admin.download(`/messages/${id}/files/${file.id}`)).text()).toBe(`File ${index}`);
});

test("forwarded mail needs the secret, and is off without one", async () => {
  const raw = await aMail();
  expect((await postMail(raw, admin, "wrong")).status).toBe(401);
  expect((await postMail(raw, await aTransferFunction({ LINKLIGHT_DELIVERY: "{}" }))).status).toBe(404);
});

test("whatever the bytes, a mail is stored or known, and nothing fails", async () => {
  // In a project of its own, where no trigger runs for each.
  const client = await aTransferFunction({}, "demo-any-mail");
  const seeds = [
    await aMail({
      html: "<p>Hi</p>",
      text: "Hi",
      cc: "Team: a@example.com;",
      attachments: [{ filename: "a", content: "a" }],
    }),
    aDeliveryReport({ headerLines: [] }, "ines@example.com"),
  ];
  const PIECES = [
    "\r\n",
    "\r\n\r\n",
    "=?utf-8?b?7aCA?=",
    "<>",
    "\0",
    "; charset=x",
    "References: <ll.__a__.@>\r\n",
    "\xff",
  ];
  const insertion = fc.oneof(
    fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece, "latin1")),
    fc.uint8Array(),
  );
  const edits = fc.array(fc.tuple(fc.nat(900), fc.nat(40), insertion), { minLength: 1, maxLength: 6 });
  const damaged = fc
    .tuple(fc.constantFrom(...seeds), edits)
    .map(([seed, made]) =>
      made.reduce(
        (raw, [at, cut, put]) => Buffer.concat([raw.subarray(0, at), put, raw.subarray(at + cut)]),
        seed,
      ),
    );

  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: damaged, weight: 4 }, fc.uint8Array({ minLength: 1 })),
      async (raw) => {
        const { status, data } = await postMail(raw, client);
        expect([status, Boolean(data.id) || data.outcome === "repeat"]).toEqual([200, true]);
        outcomes.add(data.problem ?? data.outcome);
      },
    ),
    { seed: 20_260_301, numRuns: 120 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["enquiry", "unreadable", "garbled"]));
});

test("a call needs a name and a way to answer, is stored once, and gets no receipt", async () => {
  const call = { id: "a-call", firstName: "Owen", email: " " };
  expect((await admin.post("/messages/logged", call)).body.errors).toHaveProperty("phone");
  const before = (await storedMessages()).length;
  await admin.post("/messages/logged", { ...call, phone: "555 0163" });
  const { data } = (await admin.post("/messages/logged", { ...call, phone: "555 0163" })).data;

  expect(data).toMatchObject({
    cameBy: "phone",
    lastName: "",
    company: "",
    email: "",
    emailKey: "",
    description: "",
  });
  expect([Object.keys(data.notices).sort(), (await storedMessages()).length]).toEqual([
    ["team", "webhook"],
    before + 1,
  ]);
  expect((await admin.post("/messages/a-call/replies", { replyId: "a", text: "Hi" })).body.message).toMatch(
    /no email/,
  );
});

test("a correction leaves `email` as it was typed", async () => {
  const { id } = await anEnquiryOfInes({ phone: "555 0100" });
  const { data } = (await admin.post(`/messages/${id}/corrections`, { email: " Mailto:ines@example.org " }))
    .data;
  expect(data).toMatchObject({
    email: "ines@example.com",
    corrections: [{ after: { email: "ines@example.org" } }],
  });
  expect(data.corrections[0].after).not.toHaveProperty("phone");
});
