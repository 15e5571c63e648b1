import { expect, test, vi } from "vitest";
import { aMail } from "../../../tests/support/a-mail";
import { readMail } from "./read-mail";

for (const name of ["NAME", "PHONE"]) vi.stubEnv(`LINKLIGHT_SITE_${name}`, "Sample");
vi.stubEnv("LINKLIGHT_SITE_URL", "https://linklight.example");
vi.stubEnv("LINKLIGHT_SITE_EMAIL", "hello@linklight.example");
vi.stubEnv("LINKLIGHT_WEB_API_KEY", "sample-key");
vi.stubEnv("GCLOUD_PROJECT", "demo-linklight");

const read = async (fields) => readMail(await aMail(fields));
const readOrigin = async (fields) => (await read(fields)).facts.origin;

const RE = "Re: Your enquiry (7KQ2-M4XC)";
const answer = (subject, text, headers) => ({
  subject,
  text,
  headers,
  inReplyTo: "<ours@linklight.example>",
});

const REPLIED = { "Auto-Submitted": "auto-replied" };
const GENERATED = { "Auto-Submitted": "auto-generated" };
const UNSUBSCRIBE = { "List-Unsubscribe": "<https://example.net/stop>" };
const LIST = { "List-Id": "<cabling.example.org>", "List-Post": "<mailto:cabling@example.org>" };

test.each([
  [`Automatic reply: ${RE}`, "Please ring Omar.", GENERATED],
  [`Automatische Antwort: ${RE}`, "Bitte wenden Sie sich an Omar."],
  [`Réponse automatique : ${RE}`, "Merci de votre message."],
  [`[EXTERNAL] Respuesta automática: ${RE}`, "Gracias."],
  [`Автоматический ответ: ${RE}`, "Спасибо."],
  [`自動応答: ${RE}`, "1月4日に戻ります。"],
  [`Out of Office: ${RE}`, "I am away until Monday."],
  [`Abwesenheitsnotiz: ${RE}`, "Ich bin bis 4. Januar nicht im Büro."],
  ["AUTO: Ines Roth is out of the office (returning 04/01/2027)", "Ring Omar.", GENERATED],
  [`Gone fishing ${RE}`, "Until Monday.", { ...REPLIED, "X-Autoreply": "yes", Precedence: "bulk" }],
  [RE, "I'm on annual leave until Monday.\n\n> Do you accept your quote?", REPLIED],
  [RE, "Je suis absente jusqu'au 4 janvier.", { "Return-Path": "<>" }],
  [`Auto: ${RE}`, "Ring Omar.", REPLIED],
  [RE, "Ring Omar.", { "Auto-Submitted": "auto-replied (zimbra; vacation)" }],
  [`Out of Office AutoReply: ${RE}`, "Ring Omar."],
  [RE, "I'm away until Monday.", REPLIED],
  [RE, "I am out of the office.", REPLIED],
  [RE, "Our offices are closed, and reopen on 4 January.", REPLIED],
  [
    RE,
    "I am away until Monday.",
    { "X-MS-Exchange-Inbox-Rules-Loop": "ines", "X-Auto-Response-Suppress": "All" },
  ],
  [RE, "This is an automatic reply. I am out of the office."],
])("%s (%s) is an absence notice", async (subject, text, headers = {}) => {
  expect(await readOrigin(answer(subject, text, headers))).toBe("absence");
});

test.each([
  [RE, "I am out of the office, but go ahead with the order.", {}, "person"],
  [RE, "I am on holiday until Monday.", {}, "person"],
  [`Out of office: ${RE}`, "I am away, but please go ahead.", {}, "person"],
  [`Out of office: ${RE}`, "I am away. Could you send Omar the plans?", {}, "person"],
  [`Re: Automatic reply: ${RE}`, "I am back in the office.", {}, "person"],
  [`Read: ${RE}`, "Tuesday is fine.", {}, "person"],
  [RE, "I am away on Tuesday. Could you come on Friday?", REPLIED, "machine"],
  [RE, "Tuesday is fine.", REPLIED, "machine"],
  [RE, "The power is off in the rack. Send someone.", REPLIED, "machine"],
  [RE, "Der Server ist nicht erreichbar.", REPLIED, "machine"],
  [RE, "I am away until Tuesday, so come on Wednesday.", REPLIED, "machine"],
  [`Out of office: ${RE}`, "I am away that day. Make it the 12th.", {}, "person"],
  [`[Ticket#4821] ${RE}`, "Bring a ladder.", { Precedence: "auto_reply" }, "machine"],
  [RE, "We have opened a ticket.", { "X-Autoreply": "yes" }, "machine"],
  [RE, "I am out of the office, but go ahead with the order.", REPLIED, "machine"],
  [`[IT-482] ${RE}`, "I am away on Monday, so ask for Omar.", REPLIED, "machine"],
  ["Re: Out of office calls", "Tuesday is fine.\n\n> I am away until then.", REPLIED, "machine"],
])("%s (%s) is an answer", async (subject, text, headers, origin) => {
  expect(await readOrigin(answer(subject, text, headers))).toBe(origin);
});

test.each([
  [`Read: ${RE}`, "Your message\n\n  To: Ines\n  Subject: Racks\n\n was read on 29 December."],
  [`Gelesen: ${RE}`, "Ihre Nachricht wurde am 29. Dezember gelesen."],
  [`Прочитано: ${RE}`, "Ваше сообщение было прочитано."],
  [`Not read: ${RE}`, "Your message was deleted without being read."],
])("%s is a read receipt, though it is no report", async (subject, text) => {
  expect(await readOrigin(answer(subject, text))).toBe("readReceipt");
});

const NORA = "Nora Lind <nora@example.com>";
const ROBOT = "Trade Directory <noreply@directory.example>";
const SUPPLIER = "Cable Supplies <billing@supplier.example>";

test.each([
  ["a question about absence", { subject: "Out of office: calls", text: "I am away often." }, "person"],
  ["an address that takes no reply", { from: "accounts-no_reply@supplier.example" }, "machine"],
  ["an invoice sent in bulk", { from: SUPPLIER, subject: "Invoice 1042", headers: UNSUBSCRIBE }, "machine"],
  ["a German one", { subject: "Ihre Mobilfunkrechnung", headers: { Precedence: "bulk" } }, "machine"],
  [
    "one known by its text",
    { subject: "December", text: "Amount due: £90", headers: UNSUBSCRIBE },
    "machine",
  ],
  [
    "one that tells of a holiday",
    { subject: "December", text: "Our office is closed on Friday.", headers: { "Return-Path": "<>" } },
    "machine",
  ],
  ["one from an accounts service", { from: ROBOT, replyTo: SUPPLIER, subject: "Invoice 7" }, "machine"],
  [
    "a robot that names its own firm",
    { from: "noreply@mail.supplier.example", replyTo: SUPPLIER },
    "machine",
  ],
  ["a newsletter", { from: ROBOT, subject: "Order now, save 20%", headers: UNSUBSCRIBE }, "list"],
  [
    "a newsletter through a service",
    { from: "Shop <n1@sender.example>", replyTo: "Shop <hi@shop.example>", headers: UNSUBSCRIBE },
    "list",
  ],
  ["a list's talk of invoices", { subject: "Invoice software?", headers: LIST }, "list"],
  ["a directory's lead", { from: ROBOT, replyTo: NORA, headers: GENERATED }, "person"],
  ["a lead from the robot's own domain", { from: "noreply@forms.example.com", replyTo: NORA }, "person"],
  ["a lead about passwords", { from: ROBOT, replyTo: NORA, subject: "A password manager" }, "person"],
  [
    "a lead that its sender files under a list",
    {
      from: ROBOT,
      replyTo: NORA,
      subject: "Nora sent you a message",
      headers: { "List-Id": "<leads.example>" },
    },
    "person",
  ],
  ["a mail to our own group, by its id", { headers: { "List-Id": "<sales.linklight.example>" } }, "person"],
  ["a lead sent in bulk", { from: ROBOT, replyTo: NORA, headers: UNSUBSCRIBE }, "person"],
  [
    "a mail to our own group",
    { headers: { ...LIST, ...UNSUBSCRIBE, "List-Post": "<mailto:sales@linklight.example>" } },
    "person",
  ],
])("%s is sorted as it should be", async (_kind, fields, origin) => {
  expect(await readOrigin(fields)).toBe(origin);
});

const nora = (name) => ({ name, address: "nora@example.com" });

test.each([
  ["the first of several", { replyTo: `${NORA}, omar@example.com` }, nora("Nora Lind")],
  ["the first that is not ours", { replyTo: `HELLO@linklight.example, ${NORA}` }, nora("Nora Lind")],
  ["not named after the robot", { replyTo: "nora@example.com" }, nora("")],
  [
    "named by a form that sends from our address",
    { from: "Nora Lind <hello@linklight.example>", replyTo: "nora@example.com" },
    nora("Nora Lind"),
  ],
  [
    "named by a group",
    { from: `"'N. Lind' via Sales" <sales@linklight.example>`, replyTo: "nora@example.com" },
    nora("N. Lind"),
  ],
  ["nobody, if it is ours", { replyTo: "hello@linklight.example" }, null],
  ["nobody, if it is no address", { headers: { "Reply-To": "Nora <nora at example>" } }, null],
  ["nobody, if it takes no reply", { from: NORA, replyTo: "do-not-reply@example.net" }, null],
  ["nobody, if From is among them", { from: NORA, replyTo: "omar@example.com, NORA@example.com" }, null],
  ["nobody, if it is the list", { from: NORA, replyTo: "cabling@example.org", headers: LIST }, null],
])("the author in Reply-To is %s", async (_kind, fields, author) => {
  expect((await read({ from: ROBOT, ...fields })).facts.author).toEqual(author);
});
