import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { getAuth } from "firebase-admin/auth";
import { getFirestore } from "firebase-admin/firestore";
import { expect, test } from "vitest";
import { listImports } from "../../functions/src/imports/records";
import { readAuditLog } from "../../functions/src/store/audit-log";
import { collections } from "../../functions/src/store/collections";
import { aClient } from "../api/client";
import { enrol } from "../api/enrol";
import { createAccount } from "../support/accounts";
import { storedMessages } from "../support/store";

/** On an installation that is running already, since starting another takes half a minute. */
export function testMembersAndImports({ run, folder, origin }) {
  test("grant --member invites, smoke gives that member's code, and lift lets them in without one", async () => {
    const { email, password } = await createAccount("Registered First", { team: "sales" });
    const { output } = await run(["admin", "grant", email, "--member"]);
    expect((await aClient({ origin }).post("/users/login", { email, password })).status).toBe(401);
    await aClient({ origin }).post("/users/reset-password", {
      code: /oobCode=(\S+)/.exec(output)[1],
      newPassword: password,
    });
    expect((await getAuth().getUserByEmail(email)).customClaims).toEqual({ team: "sales", member: true });

    const { recoveryCodes } = await enrol({ email, password }, { origin });
    const smoked = await run(["smoke", origin, "--email", email, "--code", recoveryCodes[0]], {
      LINKLIGHT_PASSWORD: password,
    });
    expect(smoked).toEqual({ code: 0, output: expect.stringContaining("checks passed.") });

    expect((await run(["admin", "lift", email])).output).toContain("has no second factor now");
    expect((await aClient({ origin }).post("/users/login", { email, password })).data.user.role).toBe(
      "member",
    );
    expect((await run(["admin", "revoke", email])).output).toContain("is no longer a member");
  });

  test("import asks what a file leaves open, reports each row left out, and is backed up and taken back", async () => {
    writeFileSync(
      join(folder, "old.csv"),
      "Name,Email,Date\nZoë Weiß,zoe@example.com,3/4/2024 9:05 UTC\nBo,bo@,3/4/2024",
    );
    expect(await run(["import", "old.csv"])).toEqual({
      code: 1,
      output: expect.stringContaining("Add --day-first or --month-first"),
    });

    const { output } = await run(["import", "old.csv", "--day-first"]);
    expect(output).toContain(
      "Row 3 was left out: Email is invalid.\nImported 1 message, and left out 1 row.",
    );
    const imported = (await storedMessages()).filter((message) => message.imported);
    expect(imported).toMatchObject([
      { lastName: "Weiß", createdAt: "2024-04-03T09:05:00.000Z", status: "handled" },
    ]);

    const kept = async () => [
      await listImports(),
      (await readAuditLog()).filter(({ action }) => action === "imported"),
    ];
    const before = await kept();
    await run(["backup", "imported.jsonl"]);
    for (const name of ["imports", "auditLog"]) await getFirestore().recursiveDelete(collections[name]());
    await run(["restore", "imported.jsonl"]);
    expect([await kept(), before.flat().length]).toEqual([before, 2]);

    expect((await run(["import", "--take-back", /--take-back (\S+)/.exec(output)[1]])).output).toContain(
      "Took back 1 message.",
    );
  });
}
