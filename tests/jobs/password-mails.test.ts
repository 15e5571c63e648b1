import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HOUR, MINUTE, SECOND } from "../../functions/src/contract/limits";
import { sendDue } from "../../functions/src/jobs/jobs";
import { inviteMember, listColleagues } from "../../functions/src/team/members";
import { noteNewPassword } from "../../functions/src/users/password-record";
import { requestPasswordReset } from "../../functions/src/users/password-reset";
import { createAdmin, deleteAccounts } from "../support/accounts";
import { anAddress } from "../support/an-enquiry";
import { refusal, useMailServer } from "../support/smtp";
import { clearStore } from "../support/store";
import { connect } from "../support/suite";

vi.mock("firebase-functions/logger");

connect("demo-password-mails");

beforeEach(() => Promise.all([clearStore(), deleteAccounts()]));
afterEach(() => void vi.useRealTimers());

async function sendAfter(milliseconds) {
  vi.setSystemTime(Date.now() + milliseconds);
  await sendDue();
}

const listFailures = async () => (await listColleagues()).map(({ linkFailure }) => linkFailure);

test("a reset mail that fails is shown to the admins alone, and tried again while it is wanted", async () => {
  const smtp = await useMailServer();
  const [jo, kim, sam] = await Promise.all(["Jo", "Kim", "Sam"].map((name) => createAdmin(name)));
  const refuse = (accounts) => (address) => {
    if (accounts.some(({ email }) => email === address)) throw refusal(451, "Try later");
  };
  smtp.onRecipient = refuse([jo, kim, sam]);
  await Promise.all([jo, kim, sam].map(({ email }) => requestPasswordReset(email, anAddress())));
  expect(smtp.mostConnections).toBe(0);
  await sendDue();
  expect(await listFailures()).toEqual(Array(3).fill("451 Try later"));

  await noteNewPassword(kim.email);
  smtp.onRecipient = refuse([sam]);
  await sendAfter(2 * MINUTE);
  smtp.onRecipient = refuse([]);
  await sendAfter(HOUR);
  expect(smtp.mails.map(({ to }) => to)).toEqual([[jo.email]]);
  expect(await listFailures()).toEqual([null, null, "451 Try later"]);
});

test("an invitation gives a slow server most of the minute that Hosting waits", async () => {
  const smtp = await useMailServer();
  const admin = await createAdmin();
  const timeout = vi.spyOn(AbortSignal, "timeout");
  await inviteMember({ email: "jo@linklight.example", name: null }, admin);
  expect(smtp.mails).toHaveLength(1);
  expect(timeout).toHaveBeenLastCalledWith(45 * SECOND);
});
