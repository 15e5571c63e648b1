import { decode } from "libmime/lib/charset";
import libmime from "libmime";
import { INCOMING_MAIL } from "../../contract/limits";
import type { Part } from "./mime";

// Outlook's winmail.dat, as [MS-OXTNEF] describes it: a list of attributes, some of which hold lists of properties.

const SIGNATURE = 0x223e9f78;

const ATTRIBUTE = {
  codePage: 0x9007,
  message: 0x9003,
  nextFile: 0x9002,
  name: 0x8010,
  data: 0x800f,
  file: 0x9005,
};
const PROPERTY = { html: 0x1013, htmlCodePage: 0x3fde, data: 0x3701, name: 0x3707, contentId: 0x3712 };
const TYPE = { object: 0x0d, text: 0x1e, unicode: 0x1f, binary: 0x102, isList: 0x1000 };

/** By type, for the values that take more than four bytes and give no length. */
const FIXED_BYTES: Record<number, number> = { 0x05: 8, 0x06: 8, 0x07: 8, 0x14: 8, 0x40: 8, 0x48: 16 };

const FIRST_NAMED_PROPERTY = 0x8000;

function createReader(bytes: Buffer) {
  let position = 0;

  function take(length: number) {
    if (position + length > bytes.length) throw new Error("It is cut short");
    return bytes.subarray(position, (position += length));
  }

  const takeNumber = (length = 4) => take(length).readUIntLE(0, length);

  function takePadded() {
    const value = take(takeNumber());
    position += -value.length & 3;
    return value;
  }

  return { take, takeNumber, takePadded, countLeft: () => bytes.length - position };
}

function readProperties(bytes: Buffer) {
  const { take, takeNumber, takePadded } = createReader(bytes);
  const properties = new Map<number, { type: number; value: Buffer }>();
  for (let left = takeNumber(); left > 0; left--) {
    const [flaggedType, id] = [takeNumber(2), takeNumber(2)];
    const type = flaggedType & ~TYPE.isList;
    if (id >= FIRST_NAMED_PROPERTY) {
      const isNamedByText = take(20).readUInt32LE(16) === 1;
      if (isNamedByText) takePadded();
      else takeNumber();
    }
    const hasLength = [TYPE.object, TYPE.text, TYPE.unicode, TYPE.binary].includes(type);
    for (let values = hasLength || type !== flaggedType ? takeNumber() : 1; values > 0; values--)
      properties.set(id, { type, value: hasLength ? takePadded() : take(FIXED_BYTES[type] ?? 4) });
  }
  return properties;
}

/** The attributes of the message, and then those of each file. */
function readAttributes(bytes: Buffer) {
  const { take, takeNumber, countLeft } = createReader(bytes);
  if (take(6).readUInt32LE() !== SIGNATURE) throw new Error("It is not Outlook's");
  const groups = [new Map<number, Buffer>()];
  // Anything shorter is padding.
  while (countLeft() >= 11) {
    const id = take(5).readUInt16LE(1);
    if (id === ATTRIBUTE.nextFile && groups.push(new Map()) > INCOMING_MAIL.parts)
      throw new Error("It has too many files");
    groups.at(-1)!.set(id, take(takeNumber()));
    // Its checksum.
    take(2);
  }
  return groups;
}

const NO_PROPERTIES = Buffer.alloc(4);

/** Its HTML and its files. A body in RTF is passed over, since the mail has it as plain text. Throws unless all files can be read. */
export function unpackWinmail(bytes: Buffer): Part {
  const [message, ...files] = readAttributes(bytes);
  const toCharset = (codePage?: Buffer) => {
    const number = codePage?.readUInt32LE() ?? 1252;
    return { 20127: "ascii", 28591: "latin1", 65001: "utf-8" }[number] ?? `cp${number}`;
  };
  const readText = (text?: { type?: number; value?: Buffer }) =>
    text?.value &&
    decode(
      text.value,
      text.type === TYPE.unicode ? "utf-16le" : toCharset(message!.get(ATTRIBUTE.codePage)),
    ).split("\0")[0];

  const children = files.map((file): Part => {
    const properties = readProperties(file.get(ATTRIBUTE.file) ?? NO_PROPERTIES);
    const data = properties.get(PROPERTY.data);
    const content = data?.type === TYPE.binary ? data.value : file.get(ATTRIBUTE.data);
    if (!content || data?.type === TYPE.object) throw new Error("It holds an item that only Outlook opens");
    const name =
      readText(properties.get(PROPERTY.name)) || readText({ value: file.get(ATTRIBUTE.name) }) || "";
    const contentId = readText(properties.get(PROPERTY.contentId));
    return { name, type: libmime.detectMimeType(name), content, contentId, isAttached: true };
  });

  const properties = readProperties(message!.get(ATTRIBUTE.message) ?? NO_PROPERTIES);
  const html = properties.get(PROPERTY.html)?.value;
  const charset = toCharset(properties.get(PROPERTY.htmlCodePage)?.value);
  if (html) children.unshift({ name: "", type: "text/html", content: html, charset });
  if (children.length === 0) throw new Error("It holds nothing that can be shown");
  return { name: "", type: "multipart/related", content: Buffer.alloc(0), children };
}
