const fromBase64 = (text: string) => Buffer.from(text, "base64").toString("latin1");

/**
 * Undoes whatever may have broken up an id in a returned mail: folding, quoting, markup and encodings. A report often
 * pastes the mail in as text, where no parser decodes it. The result is good only for finding ids.
 */
export const unwrap = (text: string) =>
  text
    .replace(/=\?[\w-]+\?([bq])\?([^?\s]*)\?=/gi, (_, encoding: string, word: string) =>
      /b/i.test(encoding) ? fromBase64(word) : word,
    )
    .replace(/^(?:[a-z\d+/]{40,}\r?\n)+[a-z\d+/]*/gim, fromBase64)
    .replace(/=\r?\n|<\/?(?:w?br|span|font)\b[^<>]*>|&(?:nbsp|shy);|[\0\u00ad\u200b]/gi, "")
    .replace(
      /[=%]([2-7][\dA-F])|&#x([2-7][\da-fA-F]);|&#(\d{2,3});/g,
      (_, ...[code, hex, decimal]: string[]) =>
        String.fromCharCode(decimal ? Number(decimal) : parseInt(code ?? hex ?? "", 16)),
    )
    .replace(/\s[\s>]*/g, "");
