/** A part of a text as Lexical, the editor's text box, gives and takes it. Each type has some of the members. */
export interface TextNode {
  type: string;
  children?: TextNode[];
  text?: string;
  /** A text's marks, as bits, or a block's alignment. */
  format?: number | string;
  /** Of a heading, such as h2. */
  tag?: string;
  listType?: string;
  start?: number;
  /** Of a table's cell. It is 0 unless the cell is a header. */
  headerState?: number;
  language?: string | null;
  url?: string;
  title?: string | null;
  src?: string;
  alt?: string;
  /** Where a picture leads. */
  link?: string;
}

/** Lexical's bit for each mark, by its tag. */
export const MARKS = { strong: 1, em: 2, del: 4, code: 16, sub: 32, sup: 64 };

export const PICTURE = "linked-image";

export const LINE_BREAK: TextNode = { type: "linebreak" };
