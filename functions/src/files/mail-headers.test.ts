import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { blankAddresses, listHeaderKeys } from "./mail-headers";

const OMAR = "omar@xn--mller-kva.example";

test.each([
  "omar@müller.example",
  "Omar Haddad <OMAR@xn--mller-kva.example>",
  '"Haddad, Omar"\r\n <omar@müller.example>',
  "Haddad, Omar <omar@müller.example>",
  "omar@müller.example (Omar Haddad)",
  `"'omar@müller.example'" <omar@müller.example>`,
  "=?utf-8?q?Omar_Haddad?= <omar@müller.example>",
])("%j is taken out of a list, and all else stays", async (person) => {
  const mail = Buffer.from(
    `Cc: Kim <kim@example.com>,\r\n ${person},\r\n Jo <jomar@example.com>\r\nSubject: Größe\r\n\r\nBody`,
  );
  expect(listHeaderKeys(mail)).toEqual(["kim@example.com", OMAR, "jomar@example.com"]);

  const blanked = blankAddresses(mail, [OMAR]);
  expect(blanked.length).toBe(mail.length);
  expect(String(blanked)).not.toMatch(/\bomar|haddad/i);
  expect(await simpleParser(blanked)).toMatchObject({
    cc: {
      value: [
        { name: "Kim", address: "kim@example.com" },
        { name: "Jo", address: "jomar@example.com" },
      ],
    },
    subject: "Größe",
    text: "Body",
  });
});

test("an address is taken out of what servers add, and a mail's id is no address", () => {
  const mail = Buffer.from(
    "Received: by mx\r\n for <o@a.example>; Monday\r\nX-Check: smtp.mailfrom=o@a.example\r\nMessage-ID: <1@a.example>",
  );
  expect(listHeaderKeys(mail)).not.toContain("1@a.example");
  expect(String(blankAddresses(mail, ["o@a.example"]))).toMatch(
    /^Received: by mx\r\n for <-+>; Monday\r\nX-Check: -+\r\nMessage-ID: <1@a.example>$/,
  );
});
