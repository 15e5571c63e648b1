import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { simpleParser } from "mailparser";
import { suite } from "./suite";

/** The mails that the suite's SMTP server has taken and whose header holds `text`, oldest first. */
export function mailsWith(text) {
  const files = readdirSync(suite.mail).filter((name) => name.endsWith(".eml"));
  const sources = files.sort().map((name) => readFileSync(join(suite.mail, name), "utf8"));
  const matching = sources.filter((source) => source.split("\r\n\r\n")[0].includes(text));
  return Promise.all(
    matching.map(async (source) => ({ ...(await simpleParser(source)), source: Buffer.from(source) })),
  );
}

export const recipientsOf = (mail) => mail.to.value.map(({ address }) => address);
