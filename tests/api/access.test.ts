import { getAuth } from "firebase-admin/auth";
import { expect, test } from "vitest";
import { collections } from "../../functions/src/store/collections";
import { createAccount, createAdmin, createMember } from "../support/accounts";
import { anEnquiry } from "../support/an-enquiry";
import { connect, suite } from "../support/suite";
import { aClient, signedInAs } from "./client";

connect();

const user = await signedInAs(await createAccount());

test("logging out ends that device's cookie, and no other's", async () => {
  const account = await createAdmin();
  const [laptop, phone] = [await signedInAs(account), await signedInAs(account)];
  const copy = aClient({ cookie: laptop.cookie });
  expect((await copy.get("/messages/linklight")).status).toBe(200);

  expect((await laptop.post("/users/logout")).body).toEqual({ status: "success" });

  expect((await copy.get("/messages/linklight")).status).toBe(401);
  expect((await phone.get("/messages/linklight")).status).toBe(200);
});

test("a refusal for want of a role names that role", async () => {
  const member = await signedInAs(await createMember());
  expect((await user.get("/inbox")).body.message).toContain("not on the team");
  expect((await member.get("/team")).body.message).toBe("Only an admin may do this");
});

const signInIdOf = (client) => /=(.+)~/.exec(client.cookie)[1];

test.each([
  ["loses the claim", 403, ({ id }) => getAuth().setCustomUserClaims(id, {})],
  ["is disabled", 401, ({ id }) => getAuth().updateUser(id, { disabled: true })],
  ["is deleted", 401, ({ id }) => getAuth().deleteUser(id)],
  [
    "signed in too long ago",
    401,
    (_, client) => collections.signIns().doc(signInIdOf(client)).update({ expiresAt: new Date() }),
  ],
])("an admin who %s is refused at once", async (_, status, change) => {
  const account = await createAdmin();
  const client = await signedInAs(account);
  await change(account, client);
  expect((await client.get("/messages/linklight")).status).toBe(status);
});

test("a cookie that is made up, or pieced together from two, is refused", async () => {
  const admin = await signedInAs(await createAdmin());
  const borrowed = user.cookie.replace(signInIdOf(user), signInIdOf(admin));
  for (const cookie of ["__session=nonsense", `__session=${signInIdOf(admin)}~nonsense`, borrowed]) {
    expect((await aClient({ cookie }).get("/users/me")).status).toBe(401);
  }
});

test.each([
  [201, {}],
  [201, { Origin: suite.origin }],
  [201, { Origin: "https://preview.example", "Sec-Fetch-Site": "same-origin" }],
  [403, { Origin: "https://elsewhere.example" }],
  [403, { Origin: "https://elsewhere.example", "Sec-Fetch-Site": "same-site" }],
  [403, { Origin: "null" }],
])("a POST gets %i with the headers %j", async (status, headers) => {
  const answer = await aClient().post("/messages", anEnquiry(), headers);
  expect(answer.status).toBe(status);
  expect(answer.headers.get("Access-Control-Allow-Origin")).toBeNull();
});

test("an unknown route is a JSON 404", async () => {
  expect((await aClient().get("/nothing")).body).toEqual({
    status: "fail",
    message: "There is no such route",
  });
});
