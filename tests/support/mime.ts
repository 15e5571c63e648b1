import { readFileSync } from "node:fs";

// Mails written part by part, in shapes that no composer offers.

export const part = (type, body, ...headers) => [`Content-Type: ${type}`, ...headers, "", body].join("\r\n");

export const plain = (text) => part("text/plain; charset=utf-8", text);
export const html = (source) => part("text/html; charset=utf-8", source);

export const binary = (type, bytes, ...headers) =>
  part(
    type,
    Buffer.from(bytes).toString("base64").replace(/.{76}/g, "$&\r\n"),
    "Content-Transfer-Encoding: base64",
    ...headers,
  );

export const GIF = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");

export const gif = (...headers) => binary("image/gif", GIF, ...headers);

let boundaries = 0;

export function multipart(kind, ...parts) {
  const boundary = `boundary-${++boundaries}-`;
  const body = parts.map((each) => `--${boundary}\r\n${each}\r\n`).join("");
  return part(`multipart/${kind}; boundary=${boundary}`, `${body}--${boundary}--`);
}

export const toMail = (root, ...headers) =>
  Buffer.from(["From: Ines Costa <ines@example.com>", "Subject: Two racks", ...headers, root].join("\r\n"));

export const readInput = (name) => readFileSync(new URL(`../inputs/${name}.eml`, import.meta.url));
