import { crc32 } from "node:zlib";
import { findOwnWords, isUnspaced, LINK, splitWords } from "./own-words";
import { readWording } from "./wording";

/** The share of word pairs that two texts must have in common. About one word in five may differ. */
const MIN_LIKENESS = 0.6;
const MAX_WORDS = 300;

/** With fewer, two strangers could well write the same. */
const MIN_WORDS = 12;
const MIN_TELLING_WORDS = 6;
const MIN_UNSPACED_CHARACTERS = 40;

/** The first four letters of the words with which anybody asks for a call, a price or details. */
const ORDINARY = new Set(
  `abou addi advi afte agai also appr arra avai back best both busi call come comp conv cont cost coul cour date dear deta
  disc earl emai enqu even forw from furt give good have hear hell help info inqu inte just kind know like list look mada
  many mess more morn much need numb offe phon plea poss pric prod prov ques quot reac rece rega repl requ send serv
  some soon spea than that ther this time toda tomo touc want webs week what when with woul your
  ange anru bald bitt dame dank eine freu geeh gern grus gute hall herr ihne ihre konn leis meld mich moch mogl prei ruck rufe sehr uber viel weit wurd zuru
  aime bonj cord devi merc plus pour pouv prix rapp rens souh tari votr vous voud
  ante buen dias favo grac gust hola llam para podr prec pres pued quer quie quis sabe salu sobr tard
  buon chia graz magg potr prev prez rico sall vorr vost gost liga mais obri orca voce`.split(/\s+/),
);

/** What a comparison needs of a text. Its words cannot be read back from it. */
export interface Sketch {
  pairs: Uint32Array;
  /** A customer who shows us a spam does not write a copy of it. */
  isReport: boolean;
}

function isTelling(words: string[]) {
  const telling = new Set(words.filter((word) => word.length > 3 && !ORDINARY.has(word.slice(0, 4))));
  return (
    words.filter(isUnspaced).length >= MIN_UNSPACED_CHARACTERS ||
    (words.length >= MIN_WORDS && telling.size >= MIN_TELLING_WORDS)
  );
}

/** Leaves out links, addresses and numbers, which change from copy to copy. A short, ordinary text has no sketch. */
export function sketchText(text: string): Sketch | undefined {
  const { body } = findOwnWords(text);
  const plain = body.replace(LINK, " ").replace(/(?<!\S)[^\s@]+@\S+|\p{N}/gu, " ");
  const words = splitWords(plain).slice(0, MAX_WORDS);
  if (!isTelling(words)) return undefined;
  const pairs = new Set(words.slice(1).map((word, index) => crc32(`${words[index]} ${word}`)));
  return { pairs: Uint32Array.from(pairs), isReport: readWording(body)("report").length > 0 };
}

export function isNearCopy(text: string, marked: Sketch[]) {
  const sketch = marked.length > 0 && sketchText(text);
  if (!sketch) return false;
  const own = new Set(sketch.pairs);
  return marked.some(({ pairs, isReport }) => {
    const shared = pairs.reduce((count, pair) => count + Number(own.has(pair)), 0);
    return isReport === sketch.isReport && (2 * shared) / (own.size + pairs.length) >= MIN_LIKENESS;
  });
}
