import { Readable } from "node:stream";
import { Splitter, type MimeNode, type SplitterChunk } from "@zone-eu/mailsplit";
import libmime from "libmime";
import { decode } from "libmime/lib/charset";
import { INCOMING_MAIL } from "../../contract/limits";
import type { Upload } from "../../files/files";
import { UNKNOWN_TYPE } from "../../files/metadata";

// mailparser joins all plain parts into one text and all HTML parts into another, which loses their order. This
// gives the tree, from the splitter that mailparser itself uses.

export const SPLITTER_OPTIONS = {
  // The whole mail counts as one.
  maxChildNodes: INCOMING_MAIL.parts + 1,
  ignoreEmbedded: true,
};

export interface Part extends Upload {
  /** The sender meant it as a file, whatever its type. */
  isAttached?: boolean;
  /** By these two the HTML can name a picture. */
  contentId?: string;
  location?: string;
  charset?: string;
  flowed?: { deletesSpace: boolean };
  children?: Part[];
}

export const listLeaves = (part: Part): Part[] => part.children?.flatMap(listLeaves) ?? [part];

function detectType({ contentType, filename, parentNode, headers }: MimeNode) {
  if (parentNode && parentNode.multipart === "digest" && headers && !headers.hasHeader("Content-Type"))
    return "message/rfc822";
  // Scripts write "text" alone, or leave out the semicolon before a parameter.
  const [type] = /^[^\s/]+\/[^\s,]+/.exec(contentType || "") ?? [filename ? UNKNOWN_TYPE : "text/plain"];
  return type === UNKNOWN_TYPE && filename ? libmime.detectMimeType(filename) : type;
}

async function toPart(node: MimeNode, bodies: Map<MimeNode, Buffer[]>): Promise<Part> {
  const header = (name: string) => (node.headers && node.headers.getFirst(name)) || undefined;
  const children: Part[] = [];
  for (const child of bodies.keys())
    if (child.parentNode === node) children.push(await toPart(child, bodies));
  const decoded =
    children.length > 0 ? [] : await Readable.from(bodies.get(node)!).pipe(node.getDecoder()).toArray();
  return {
    name: node.filename || "",
    type: detectType(node),
    content: Buffer.concat(decoded as Buffer[]),
    // What is only known to be text by its name is a file too.
    isAttached:
      (node.disposition || "inline") !== "inline" || (node.contentType === UNKNOWN_TYPE && !node.disposition),
    contentId: header("Content-ID")?.replace(/[<>\s]/g, ""),
    location: header("Content-Location")?.replace(/\s/g, ""),
    charset: node.charset || undefined,
    flowed: node.flowed ? { deletesSpace: node.delSp } : undefined,
    children: children.length > 0 ? children : undefined,
  };
}

/** Throws if the mail has too many parts. An attached mail is one part. */
export async function splitMail(raw: Buffer) {
  const bodies = new Map<MimeNode, Buffer[]>();
  const splitter = new Splitter(SPLITTER_OPTIONS);
  splitter.end(raw);
  for await (const chunk of splitter as AsyncIterable<SplitterChunk>) {
    if (chunk.type === "node") bodies.set(chunk, []);
    // What lies between a multipart's boundaries is all that it has if those never come.
    else if (chunk.type === "body" || chunk.node.multipart) bodies.get(chunk.node)?.push(chunk.value);
  }
  const [root] = bodies.keys();
  if (!root) throw new Error("It has no headers");
  return toPart(root, bodies);
}

const META_CHARSET = /<meta\b[^<>]{0,200}charset=["']?([\w-]{1,40})/i;

export function decodeText({ type, content, charset, flowed }: Part) {
  const declared =
    charset ?? (type === "text/html" ? META_CHARSET.exec(content.toString("latin1", 0, 2_000))?.[1] : "");
  // Programs that declare ASCII send UTF-8.
  const text =
    !declared || /^(us-?)?ascii$|^utf-?8$/i.test(declared) ? content.toString() : decode(content, declared);
  return flowed ? libmime.decodeFlowed(text, flowed.deletesSpace) : text;
}
