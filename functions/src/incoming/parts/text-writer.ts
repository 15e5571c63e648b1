import type { KeptMail } from "../../contract/mail-parts";

/** A deeper quote gets no more marks, or its marks could outgrow the mail. */
const MAX_QUOTE_MARKS = 10;

/** Builds a text from words and the gaps between them, and notes which stretch of it was rich. */
export class TextWriter {
  text = "";
  rich: KeptMail["rich"] = null;
  quoteDepth = 0;

  #newlines = 0;
  #hasSpace = false;
  #marks = "";
  #label = "";

  /** Gaps are written only when words follow, and the widest of them counts. */
  addSpace() {
    this.#hasSpace = true;
  }

  endLine(newlines = 1) {
    this.#newlines = Math.max(this.#newlines, newlines);
  }

  /** Two of these leave an empty line. */
  addLineBreak() {
    this.#newlines = Math.min(this.#newlines + 1, 2);
  }

  /** A bullet or a number, which waits for the words of its item. */
  setLabel(label: string) {
    this.#label = label;
  }

  write(words: string, isRich = false) {
    const marks = "> ".repeat(Math.min(this.quoteDepth, MAX_QUOTE_MARKS));
    const emptyLine = `\n${(marks < this.#marks ? marks : this.#marks).trim()}`;
    if (!this.text) this.text = marks;
    else if (this.#newlines > 0) this.text += `${emptyLine.repeat(this.#newlines - 1)}\n${marks}`;
    else if (this.#hasSpace) this.text += " ";

    const start = this.text.length;
    this.text += this.#label + words;
    if (isRich) this.#markRich(start, this.text.length);
    [this.#newlines, this.#hasSpace, this.#marks, this.#label] = [0, false, marks, ""];
  }

  /** A picture has no text, so it reaches into what is on both sides: one at the edge of a quote is outside it. */
  addPicture() {
    const { length } = this.text;
    this.#markRich(length - 1, this.quoteDepth > 0 && this.#marks ? length : length + 1);
  }

  #markRich(start: number, end: number) {
    this.rich = { start: this.rich?.start ?? start, end };
  }
}
