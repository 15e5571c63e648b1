import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const TEXT_BOX = fileURLToPath(new URL("text-box.ts", import.meta.url));

/** Each finds one place in the minified package, whose names it cannot rely on. */
const PATCHES: Record<string, [RegExp, string]> = {
  "read Markdown as the site does": [
    /async\(([\w$]+),([\w$]+),[\w$]+\)=>\(await Promise\.all\(\[\.\.\.\2\.matchAll\(\/\^```.{100,300}?`Failed to convert Markdown`,\{cause:[\w$]+\}\)\)\}\}\)\}\)\)/g,
    "textBox.showText",
  ],
  "write Markdown that means what is shown": [
    /(([\w$]+)\.getRootElement\(\)\?\.dispatchEvent\(new CustomEvent\(`Update`,\{detail:\{value:).{20,100}?,selection:/g,
    "$1textBox.readText($2),selection:",
  ],
  "hand a change to the form before Save can be pressed": [
    /await [\w$]+\(100\)(,[\w$]+\.update\()/g,
    "await textBox.waitForTurn()$1",
  ],
  "keep a picture's fields when it is opened or copied": [
    /new ([\w$]+)\(\)\.updateFromJSON\(([\w$]+)\)(\}exportJSON\(\)\{return\{\.\.\.[\w$]+\(this\.__props)/g,
    "new $1($2)$3",
  ],
  "tidy what is pasted": [
    /("text\/html":\[.{20,80}?)new DOMParser\(\)\.parseFromString\([\w$]+\(([\w$]+)\),`text\/html`\)/g,
    "$1textBox.readPasted($2)",
  ],
  "paste words, and not a picture of them": [
    /(([\w$]+)=([\w$]+)\?\.items;if\(!\2)(\)return\[\])/g,
    '$1||textBox.hasWords($3.getData("text/html"))$4',
  ],
};

function patch(code: string) {
  let patched = code;
  for (const [purpose, [place, replacement]] of Object.entries(PATCHES)) {
    if (code.match(place)?.length !== 1)
      throw new Error(`This release of Sveltia CMS cannot be patched to ${purpose}.`);
    patched = patched.replace(place, replacement);
  }
  return `import * as textBox from ${JSON.stringify(TEXT_BOX)};${patched}`;
}

/** Sveltia CMS's own conversion to and from Markdown changes what a text says, and it has no setting for another. */
export const ownRichText: Plugin = {
  name: "own-rich-text",
  transform: { filter: { id: /@sveltia[\\/]cms[\\/]npm[\\/]index\.js$/ }, handler: patch },
};
