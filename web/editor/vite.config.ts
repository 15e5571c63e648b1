import { defineConfig } from "vite";

// An entry of its own, so that no public page can load any of it.
export default defineConfig({ build: { reportCompressedSize: false } });
