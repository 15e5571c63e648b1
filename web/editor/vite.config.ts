import { defineConfig, type Plugin } from "vite";
import { ownRichText } from "./rich-text/patches.ts";

/** The package has its fonts, and names a CDN's copies beside them. The editor's policy would refuse those. */
const ownFontsOnly: Plugin = {
  name: "own-fonts-only",
  transform: {
    filter: { id: /@sveltia[\\/]cms/, code: "cdn.jsdelivr.net" },
    handler: (code) => code.replace(/@font-face\s*\{[^}]*cdn\.jsdelivr\.net[^}]*\}/g, ""),
  },
};

// An entry of its own, so that no public page can load any of it.
export default defineConfig({ plugins: [ownFontsOnly, ownRichText], build: { reportCompressedSize: false } });
