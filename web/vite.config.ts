import { join } from "node:path";
import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig, type Plugin } from "vite";
import { siteFolders } from "./folders.ts";

const compiled = (file: string) => join(siteFolders().compiled, file);

/** reactfire imports these parts of Firebase too. The inbox does not use them, so they can be left out. */
const moduleSideEffects = [
  {
    test: /node_modules[\\/]@?firebase[\\/](database|functions|installations|remote-config|storage)[\\/]/,
    sideEffects: false,
  },
];

// `npm run dev` names the Hosting emulator here.
const hosting = process.env.LINKLIGHT_API_ORIGIN;

// Left alone, a page is some forty scripts, most of them smaller than the headers of their own request.
// A group also takes what its modules import, unless an earlier group has it.
const groups = [
  { name: "framework", test: /node_modules[\\/](react|react-dom|react-router)[\\/]/ },
  {
    name: "frame",
    test: /src[\\/](contact[\\/]visit-source|routing[\\/]packed|browser[\\/](tidy-address|translator-guard|use-hydrated|use-upcoming|use-single-clicks)|site[\\/](loading[\\/]|frame[\\/](site-frame|scroll-memory)|meta[\\/]page-meta|pictures[\\/]icon-well))|icons[\\/](plus|check|arrow-left|arrow-right|phone|map-pin|calendar)\./,
  },
  {
    name: "sections",
    test: /src[\\/]site[\\/](sections[\\/](page-hero|closing-band|reason-grid|related-pages|testimonials)|cards[\\/]lattice|links[\\/]arrow-link)/,
  },
  {
    name: "catalogue",
    test: /src[\\/]site[\\/](sections[\\/](catalogue-hero|article-section)|offers[\\/](deliverables|tagged-cards)|exhibits[\\/]terminal|cards[\\/]ordinal)/,
  },
  // These two are shared with the inbox. Anything missing from them would bring the whole inbox to a visitor.
  { name: "tslib", test: /node_modules[\\/]tslib[\\/]/ },
  {
    name: "controls",
    test: /src[\\/](ui[\\/](banner|field|select)|forms[\\/]topic-options|api[\\/]with-retries|contract[\\/](fields|topic|limits|enquiry))\.|icons[\\/](circle-check|paperclip|mail|loader-circle)\./,
  },
  { name: "inbox", test: /src[\\/]inbox[\\/](frame[\\/]dashboard|list[\\/]inbox-page)/ },
];

/** Has Chrome compile these on another thread as they download, and not function by function during hydration. */
const postBanner = ({ name }: { name: string }) =>
  ["framework", "frame", "controls", "home"].includes(name) ? "//# allFunctionsCalledOnLoad" : "";

/** Only loaders import the pages' copy, so an open page would not hear of a change to it. */
const reloadOnEdit: Plugin = {
  name: "reload-on-edit",
  hotUpdate({ file, server }) {
    if (this.environment.name === "ssr" && file.endsWith(".compiled/site.json"))
      server.ws.send({ type: "full-reload" });
  },
};

export default defineConfig({
  plugins: [tailwindcss(), reactRouter(), reloadOnEdit],
  publicDir: compiled("public"),
  resolve: {
    tsconfigPaths: true,
    alias: {
      "compiled:site": compiled("site.json"),
      "compiled:company": compiled("company.json"),
      "compiled:theme": compiled("theme.css"),
    },
  },
  build: {
    rolldownOptions: { treeshake: { moduleSideEffects }, output: { codeSplitting: { groups }, postBanner } },
  },
  server: {
    host: "127.0.0.1",
    strictPort: true,
    proxy: hosting ? { "/api/v1": hosting, "/contact/sent": hosting } : undefined,
  },
});
