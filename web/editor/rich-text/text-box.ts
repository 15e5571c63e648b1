import type { TextNode } from "./nodes";
import { readMarkdown } from "./read-markdown";
import { writeMarkdown } from "./write-markdown";

export { hasWords, readPasted } from "./paste";

/** What we use of a Lexical editor. */
interface TextBox {
  getEditorState(): { toJSON(): { root: { children: TextNode[] } } };
  parseEditorState(state: { root: TextNode }): unknown;
  setEditorState(state: unknown, options: { tag: string }): void;
}

/** The text that each box was given, and how we would write it. That is missing until the box shows it. */
const opened = new WeakMap<TextBox, { source: string; written?: string }>();

const writeContents = (box: TextBox) => writeMarkdown(box.getEditorState().toJSON().root.children);

export async function showText(box: TextBox, source: string) {
  opened.set(box, { source });
  // A picture's form cannot be drawn while the form around it is.
  await Promise.resolve();
  const blocks = readMarkdown(source);
  const children = blocks.length > 0 ? blocks : [{ type: "paragraph", children: [] }];
  // With this tag, Undo cannot go back to the empty box.
  box.setEditorState(box.parseEditorState({ root: { type: "root", children } }), { tag: "history-merge" });
  opened.set(box, { source, written: writeContents(box) });
}

/** A text that nobody has changed stays as it was written, to the letter. */
export function readText(box: TextBox) {
  const { source = "", written } = opened.get(box) ?? {};
  const now = writeContents(box);
  return written === undefined || written === now ? source : now;
}

const waiting: (() => void)[] = [];

function endWaiting() {
  for (const resume of waiting.splice(0)) resume();
}

// A busy browser delivers a press before a timer.
for (const press of ["pointerdown", "keydown"]) addEventListener(press, endWaiting, true);

/** The form mixes up two changes that reach it in one turn, as when typed stars become bold. */
export function waitForTurn() {
  setTimeout(endWaiting);
  return new Promise<void>((resume) => waiting.push(resume));
}
