import { fromBER, OctetString, type AsnType, type Constructed } from "asn1js";
import { INCOMING_MAIL } from "../../contract/limits";
import type { MailFacts } from "../../contract/mail";
import { splitMail, type Part } from "./mime";
import { unpackWinmail } from "./winmail";

// S/MIME and Outlook can each pack a mail's real parts into a single one.

/** Each can hold as many parts as a mail. Outlook's inside a signed one makes two. */
const MAX_ENVELOPES = 2;

/** The first bytes of a CMS structure name its kind. These are 1.2.840.113549.1.7.3 and 1.2.840.113549.1.9.16.1.23. */
const ENCRYPTED_CMS = /06092a864886f70d010703|060b2a864886f70d0109100117/;

/** A signed document with a name of its own, such as invoice.pdf.p7m, is an ordinary file. */
const isSmime = ({ type, name }: Part) =>
  /^application\/(x-)?pkcs7-mime$/.test(type) && /^(smime\.p7[mz])?$/i.test(name);

const isWinmail = ({ type, name }: Part) => type.endsWith("ms-tnef") || /^winmail\.dat$/i.test(name);

const isEncrypted = (part: Part) =>
  part.type === "multipart/encrypted" ||
  (isSmime(part) && ENCRYPTED_CMS.test(part.content.toString("hex", 0, 20)));

/** As RFC 5652 nests it: the content of the SignedData, its third field, and the content of that. */
const PATH_TO_SIGNED_CONTENT = [1, 0, 2, 1, 0];

/** The signature is not checked, and the inbox does not say that it was. */
function readSignedContent({ content }: Part) {
  const { result } = fromBER(content, { maxContentLength: INCOMING_MAIL.bytes, maxNodes: 100_000 });
  const signed = PATH_TO_SIGNED_CONTENT.reduce<AsnType | undefined>(
    (block, index) => (block as Constructed | undefined)?.valueBlock.value?.[index],
    result,
  );
  if (!(signed instanceof OctetString)) throw new Error("It holds no signed content");
  return Buffer.from(signed.getValue());
}

/** Puts the parts that an envelope holds in its place. One that cannot be opened stays, as a file. */
export async function openEnvelopes(mail: Part) {
  let envelopes = 0;
  let hasOpened = false;
  let problem: MailFacts["problem"] = null;

  async function readInside(part: Part) {
    if (++envelopes > MAX_ENVELOPES) throw new Error("It has too many envelopes");
    return isSmime(part) ? splitMail(readSignedContent(part)) : unpackWinmail(part.content);
  }

  async function open(part: Part): Promise<Part[]> {
    if (isEncrypted(part)) {
      problem = "encrypted";
      return [];
    }
    if (isSmime(part) || isWinmail(part)) {
      const inside = await readInside(part).catch(() => undefined);
      hasOpened ||= Boolean(inside);
      if (inside) return open(inside);
      // The inbox has its own note for a winmail.dat.
      if (isSmime(part)) problem = "partUnreadable";
    }
    if (!part.children) return [part];
    const children: Part[] = [];
    for (const child of part.children) children.push(...(await open(child)));
    // Outlook sends the HTML in the bundle, and the same words as plain text beside it.
    return [{ ...part, children, ...(part.children.some(isWinmail) && { type: "multipart/alternative" }) }];
  }

  const opened = { name: "", type: "multipart/mixed", content: Buffer.alloc(0), children: await open(mail) };
  return { opened, problem, hasOpened };
}
