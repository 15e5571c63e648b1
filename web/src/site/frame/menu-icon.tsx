/** One icon of a menu's strip, in the text's colour and as large as its font. */
export function MenuIcon({ strip, index, className }: { strip: string; index: number; className: string }) {
  return (
    <span
      className={`size-[1em] flex-none bg-current ${className}`}
      style={{ mask: `url(${strip}) ${-index}em 0/auto 1em no-repeat` }}
    />
  );
}
