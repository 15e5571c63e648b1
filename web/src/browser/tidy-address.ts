/** Mends the two addresses at which Hosting serves a page that the router would not find its way in. */
export const tidyAddress = (href: string) =>
  href
    // The page's own file.
    .replace(/^([^?#]*)\/index\.html(?=$|[?#])/, "$1")
    // The emulator adds a visitor's query to a redirect's destination even after its #.
    .replace(/^([^?#]*)(#\w+)(\?[^#]*)$/, "$1$3$2");
