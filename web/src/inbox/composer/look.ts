export const WRITING_AREA =
  "block min-h-20 w-full flex-1 resize-none px-5 py-3 text-base/normal text-ink outline-none [unicode-bidi:plaintext] md:field-sizing-content md:max-h-[34dvh] md:flex-none md:px-4 md:text-card/normal";

export const COMPOSER_FOOT =
  "flex flex-none flex-wrap items-center justify-end gap-1.5 border-line py-2 pr-3 pl-1.5 max-md:border-t md:gap-2 md:pt-0 md:pr-2";

export const COMPOSER_PROBLEM = "px-5 pb-2 text-meta wrap-anywhere text-danger md:px-4";
